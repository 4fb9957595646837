package io.gridplay.http;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Runs the writes of one event loop's streams a millisecond at a time. Put on the loop's own queue, an event for
 * thousands of watchers would stand in front of every other reply.
 */
final class FanOut implements Executor {
    private static final long TURN_NANOS = 1_000_000;

    private final ScheduledExecutorService eventLoop;
    private final Queue<Runnable> writes = new ConcurrentLinkedQueue<>();
    private final AtomicBoolean turnDue = new AtomicBoolean();

    FanOut(ScheduledExecutorService eventLoop) {
        this.eventLoop = eventLoop;
    }

    @Override
    public void execute(Runnable write) {
        writes.add(write);
        askForTurn();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a turn has no result
    private void askForTurn() {
        if (!writes.isEmpty() && turnDue.compareAndSet(false, true)) {
            // Unlike a plain task, a scheduled one lets the loop read its sockets first.
            eventLoop.schedule(this::takeTurn, 0, TimeUnit.NANOSECONDS);
        }
    }

    private void takeTurn() {
        long start = System.nanoTime();
        try {
            while (!writes.isEmpty() && System.nanoTime() - start < TURN_NANOS) {
                writes.remove().run();
            }
        } finally {
            turnDue.set(false);
            askForTurn();
        }
    }
}

package io.gridplay.db;

import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Threads that callers share fairly: they take turns, and none gets the last free thread for a second task. The queue
 * is bounded in length and in time, because a late answer helps nobody and delays everyone behind it.
 */
public final class Workers {
    private static final long PATIENCE_NANOS = Duration.ofSeconds(2).toNanos();

    private record Task<T>(Share share, Supplier<T> work, CompletableFuture<T> result, long queuedAt) {
        long waited() {
            return System.nanoTime() - queuedAt;
        }

        void run() {
            try {
                if (waited() > 2 * PATIENCE_NANOS) {
                    throw Refusal.overloaded();
                }
                result.complete(work.get());
            } catch (Throwable failure) {
                result.completeExceptionally(failure);
            }
        }
    }

    private final FairQueue<Task<?>> queue = new FairQueue<>();
    private final List<Share> running = new ArrayList<>();
    private final int threads;
    private final int capacity;
    private boolean stopped;

    public Workers(String name, int threads, int capacity, MeterRegistry meters) {
        this.threads = threads;
        this.capacity = capacity;
        gaugeDepth(name, this, Workers::waiting, meters);
        for (int i = 0; i < threads; i++) {
            daemon(name, this::work).start();
        }
    }

    public static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, "gridplay-" + name);
        thread.setDaemon(true);
        return thread;
    }

    public static <Q> void gaugeDepth(String name, Q queue, ToIntFunction<Q> depth, MeterRegistry meters) {
        Gauge.builder("gridplay.queue.depth", queue, depth::applyAsInt)
                .description("Work that is waiting")
                .tag("queue", name)
                .register(meters);
    }

    public <T> CompletableFuture<T> run(Share share, Supplier<T> work) {
        Task<T> task = new Task<>(share, work, new CompletableFuture<>(), System.nanoTime());
        Task<?> refused = enqueue(task);
        if (refused != null) {
            refused.result().completeExceptionally(Refusal.overloaded());
        }
        return task.result();
    }

    public synchronized void stop() {
        stopped = true;
        notifyAll();
    }

    private synchronized int waiting() {
        return queue.size();
    }

    /** Gives the task that there is no room for, which may be another caller's. */
    private synchronized @Nullable Task<?> enqueue(Task<?> task) {
        Task<?> oldest = queue.oldestOf(task.share());
        if (stopped || (oldest != null && oldest.waited() > PATIENCE_NANOS)) {
            return task;
        }
        queue.add(task.share(), task);
        notify();
        return queue.size() > capacity ? queue.evict() : null;
    }

    private void work() {
        try {
            for (Task<?> task = next(null); task != null; task = next(task)) {
                task.run();
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized @Nullable Task<?> next(@Nullable Task<?> finished) throws InterruptedException {
        if (finished != null) {
            running.remove(finished.share());
        }
        while (true) {
            Task<?> task = queue.poll(share -> running.size() < threads - 1 || !running.contains(share));
            if (task != null) {
                running.add(task.share());
                if (queue.size() > 0) {
                    notify();
                }
                return task;
            }
            if (stopped) {
                return null;
            }
            wait();
        }
    }
}

package io.gridplay.db;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.MeterRegistry;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import java.util.stream.IntStream;

/**
 * Sends whatever has queued, while its last statement ran, as the next statement. A lone request waits for nothing, and
 * batches grow only with load. Its threads only talk to the database: each result is handed back to the event loop that
 * asked for it.
 */
public final class Batcher<I, O> {
    /** The ids of a full batch must fit in a notice, whose limit is 8,000 bytes. */
    private static final int MAX_BATCH = 200;

    private static final int CAPACITY = 8192;
    private static final long PATIENCE_NANOS = Duration.ofSeconds(2).toNanos();

    @FunctionalInterface
    public interface Batch<I, O> {
        /** Runs one statement, and gives a result for each input, in order. */
        List<O> run(Connection connection, List<I> inputs) throws SQLException;
    }

    private record Job<I, O>(I input, CompletableFuture<O> result, Executor replyOn, long queuedAt) {
        void succeed(O output) {
            replyOn.execute(() -> result.complete(output));
        }

        void fail(Throwable failure) {
            replyOn.execute(() -> result.completeExceptionally(failure));
        }
    }

    private final BlockingQueue<Job<I, O>> queue = new ArrayBlockingQueue<>(CAPACITY);
    private final Pace pace;
    private final Database database;
    private final Batch<I, O> batch;
    private final Vertx vertx;
    private final DistributionSummary sizes;
    private final Pacer pacer = new Pacer();
    private final Lock collecting = new ReentrantLock();
    private final List<Thread> threads;

    Batcher(String name, Pace pace, Batch<I, O> batch, Database database, Vertx vertx, MeterRegistry meters) {
        this.pace = pace;
        this.database = database;
        this.batch = batch;
        this.vertx = vertx;
        sizes = DistributionSummary.builder("gridplay.batch.size")
                .description("Rows in one statement")
                .tag("queue", name)
                .register(meters);
        Workers.gaugeDepth(name, queue, Collection::size, meters);
        threads = IntStream.range(0, pace.mostInFlight())
                .mapToObj(number -> Workers.daemon(name, () -> work(number > 0)))
                .toList();
        threads.forEach(Thread::start);
    }

    public CompletableFuture<O> submit(I input) {
        Context eventLoop = vertx.getOrCreateContext();
        return submit(input, task -> eventLoop.runOnContext(ignored -> task.run()));
    }

    /** For work whose outcome nobody waits for. */
    @SuppressWarnings("FutureReturnValueIgnored")
    void submitAndForget(I input) {
        submit(input, Runnable::run);
    }

    private CompletableFuture<O> submit(I input, Executor replyOn) {
        Job<I, O> job = new Job<>(input, new CompletableFuture<>(), replyOn, System.nanoTime());
        return queue.offer(job) ? job.result() : failedFuture(Refusal.overloaded());
    }

    void stop() {
        threads.forEach(Thread::interrupt);
    }

    private void work(boolean isSpare) {
        try {
            while (true) {
                if (isSpare) {
                    pacer.awaitSlowBatches();
                }
                List<Job<I, O>> jobs = collect();
                long start = System.nanoTime();
                jobs.removeIf(Batcher::refuseIfLate);
                if (!jobs.isEmpty()) {
                    send(jobs);
                }
                pacer.ended(System.nanoTime() - start);
                if (jobs.size() >= pace.restFrom() && jobs.size() < MAX_BATCH) {
                    // Thread.sleep would round up to a millisecond.
                    LockSupport.parkNanos(pace.rest().toNanos());
                }
            }
        } catch (InterruptedException | RejectedExecutionException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    /** One thread collects at a time, or each would leave with one job as soon as it came. */
    private List<Job<I, O>> collect() throws InterruptedException {
        collecting.lockInterruptibly();
        try {
            List<Job<I, O>> jobs = new ArrayList<>();
            jobs.add(queue.take());
            pacer.awaitStart();
            queue.drainTo(jobs, MAX_BATCH - 1);
            return jobs;
        } finally {
            collecting.unlock();
        }
    }

    private static boolean refuseIfLate(Job<?, ?> job) {
        boolean late = System.nanoTime() - job.queuedAt() > PATIENCE_NANOS;
        if (late) {
            job.fail(Refusal.unavailable("The database is not keeping up."));
        }
        return late;
    }

    private void send(List<Job<I, O>> jobs) {
        sizes.record(jobs.size());
        List<O> results;
        try {
            List<I> inputs = jobs.stream().map(Job::input).toList();
            results = database.jdbc(connection -> batch.run(connection, inputs));
        } catch (Throwable failure) {
            if (failure instanceof RejectedStatement && jobs.size() > 1) {
                // Nothing was stored. Halving finds the row at fault, and lets the others through.
                send(jobs.subList(0, jobs.size() / 2));
                send(jobs.subList(jobs.size() / 2, jobs.size()));
            } else {
                jobs.forEach(job -> job.fail(failure));
            }
            return;
        }
        for (int i = 0; i < jobs.size(); i++) {
            jobs.get(i).succeed(results.get(i));
        }
    }
}

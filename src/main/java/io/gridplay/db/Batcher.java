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
import java.util.concurrent.TimeUnit;

/**
 * One thread that sends whatever has queued, while its last statement ran, as the next statement. A lone request waits
 * for nothing, and batches grow only with load. The thread only talks to the database: each result is handed back to
 * the event loop that asked for it.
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
    private final long pauseNanos;
    private final Database database;
    private final Batch<I, O> batch;
    private final Vertx vertx;
    private final DistributionSummary sizes;
    private final Thread thread;

    Batcher(String name, Duration pause, Batch<I, O> batch, Database database, Vertx vertx, MeterRegistry meters) {
        pauseNanos = pause.toNanos();
        this.database = database;
        this.batch = batch;
        this.vertx = vertx;
        sizes = DistributionSummary.builder("gridplay.batch.size")
                .description("Rows in one statement")
                .tag("queue", name)
                .register(meters);
        Workers.gaugeDepth(name, queue, Collection::size, meters);
        thread = Workers.daemon(name, this::work);
        thread.start();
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
        thread.interrupt();
    }

    private void work() {
        try {
            while (true) {
                List<Job<I, O>> jobs = new ArrayList<>();
                jobs.add(queue.take());
                queue.drainTo(jobs, MAX_BATCH - 1);
                jobs.removeIf(Batcher::refuseIfLate);
                if (!jobs.isEmpty()) {
                    send(jobs);
                }
                if (jobs.size() < MAX_BATCH) {
                    TimeUnit.NANOSECONDS.sleep(pauseNanos);
                }
            }
        } catch (InterruptedException | RejectedExecutionException stopped) {
            Thread.currentThread().interrupt();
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

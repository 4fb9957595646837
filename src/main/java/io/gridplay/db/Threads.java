package io.gridplay.db;

import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.ShutdownEvent;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/** Starts the threads that work with the database in the background, and stops them with the service. */
@Singleton
public class Threads {
    private static final Logger LOG = Logger.getLogger(Threads.class);

    private final Database database;
    private final Vertx vertx;
    private final MeterRegistry meters;
    private final List<Runnable> stops = new CopyOnWriteArrayList<>();

    Threads(Database database, Vertx vertx, MeterRegistry meters) {
        this.database = database;
        this.vertx = vertx;
        this.meters = meters;
    }

    public <I, O> Batcher<I, O> reader(String name, Batcher.Batch<I, O> batch) {
        return batcher(name, Pace.EAGER, batch);
    }

    /** Its results come only once they are durable. */
    public <I, O> Batcher<I, O> writer(String name, Batcher.Batch<I, O> batch) {
        return writer(name, Pace.EAGER, batch);
    }

    public <I, O> Batcher<I, O> writer(String name, Pace pace, Batcher.Batch<I, O> batch) {
        return batcher(name, pace, (connection, inputs) -> {
            database.checkStandby(connection);
            return batch.run(connection, inputs);
        });
    }

    <I, O> Batcher<I, O> batcher(String name, Pace pace, Batcher.Batch<I, O> batch) {
        Batcher<I, O> batcher = new Batcher<>(name, pace, batch, database, vertx, meters);
        stops.add(batcher::stop);
        return batcher;
    }

    /** For what must run more often than {@code @Scheduled} can, which is once a second. */
    @SuppressWarnings("FutureReturnValueIgnored") // the task handles its own failures
    public void repeat(String name, Duration pause, Runnable task) {
        ScheduledExecutorService timer = Executors.newSingleThreadScheduledExecutor(work -> Workers.daemon(name, work));
        stops.add(timer::shutdown);
        timer.scheduleWithFixedDelay(
                () -> {
                    try {
                        task.run();
                    } catch (RuntimeException failure) {
                        // An outage is logged where it is met.
                        if (!timer.isShutdown() && !(Futures.causeOf(failure) instanceof Refusal)) {
                            LOG.errorf(failure, "The %s thread failed, and will try again", name);
                        }
                    }
                },
                0,
                pause.toMillis(),
                TimeUnit.MILLISECONDS);
    }

    /** By now the requests in flight have been answered. */
    void stop(@Observes ShutdownEvent event) {
        stops.forEach(Runnable::run);
    }
}

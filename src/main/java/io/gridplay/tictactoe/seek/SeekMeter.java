package io.gridplay.tictactoe.seek;

import io.gridplay.db.Database;
import io.gridplay.db.Futures;
import io.gridplay.db.Share;
import io.gridplay.db.Threads;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Counts the waiting seeks in the background, so that reading the metrics never waits for the database. */
@Singleton
class SeekMeter {
    private static final Duration PAUSE = Duration.ofSeconds(5);

    private volatile int waiting;

    void start(
            @Observes StartupEvent event, Threads threads, Database database, SeekTable seeks, MeterRegistry meters) {
        threads.repeat(
                "seek-meter",
                PAUSE,
                () -> waiting = Futures.join(database.query(Share.ofService("metrics"), seeks::count)));
        Gauge.builder("gridplay.seeks.waiting", () -> waiting)
                .description("Seeks that are waiting for an opponent")
                .register(meters);
    }
}

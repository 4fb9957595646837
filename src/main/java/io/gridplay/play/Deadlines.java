package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Futures;
import io.gridplay.db.Threads;
import io.gridplay.store.Alarms;
import io.gridplay.store.Heartbeat;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Ends the games whose deadlines have passed. Every replica sweeps, and the write's condition makes each end once. */
@Singleton
class Deadlines {
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final Duration BEAT_PAUSE = Duration.ofMillis(500);

    /** As many as one batch reads and writes, so that players' moves wait behind one at most. */
    private static final int STEP = 200;

    private final Heartbeat heartbeat;
    private final Timekeeper time;
    private final Alarms alarms;
    private final GameRegistry registry;

    Deadlines(Heartbeat heartbeat, Timekeeper time, Alarms alarms, GameRegistry registry) {
        this.heartbeat = heartbeat;
        this.time = time;
        this.alarms = alarms;
        this.registry = registry;
    }

    void start(@Observes StartupEvent event, Threads threads) {
        threads.repeat("heartbeat", BEAT_PAUSE, () -> Futures.join(heartbeat.beat()));
        threads.repeat("deadlines", PAUSE, this::sweep);
    }

    private void sweep() {
        List<Alarms.Due> due;
        do {
            due = alarms.claim(time.now(), STEP);
            Futures.join(CompletableFuture.allOf(due.stream().map(this::ring).toArray(CompletableFuture<?>[]::new)));
        } while (due.size() == STEP);
    }

    /** One that fails rings again when its claim runs out. */
    private CompletableFuture<?> ring(Alarms.Due alarm) {
        Games<?, ?> games = registry.named(alarm.kind());
        return games == null ? completedFuture(true) : games.ringAlarm(alarm.gameId());
    }
}

package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Futures;
import io.gridplay.db.Threads;
import io.gridplay.store.Alarms;
import io.gridplay.store.Heartbeat;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Ends the games whose deadlines have passed. Every replica sweeps, and the write's condition makes each end once. */
@Singleton
class Deadlines {
    private static final Duration PAUSE = Duration.ofMillis(400);
    private static final Duration BEAT_PAUSE = Duration.ofMillis(500);
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** Longer than a claim, so that an alarm that keeps failing is in every count. */
    private static final Duration COUNT_PAUSE = Duration.ofSeconds(5);

    /** As many as one batch reads and writes, so that players' moves wait behind one at most. */
    private static final int STEP = 200;

    private final Heartbeat heartbeat;
    private final Timekeeper time;
    private final Alarms alarms;
    private final GameRegistry registry;
    private final AtomicInteger failedSinceCount = new AtomicInteger();
    private volatile int overdue;

    Deadlines(Heartbeat heartbeat, Timekeeper time, Alarms alarms, GameRegistry registry) {
        this.heartbeat = heartbeat;
        this.time = time;
        this.alarms = alarms;
        this.registry = registry;
    }

    void start(@Observes StartupEvent event, Threads threads, MeterRegistry meters) {
        threads.repeat("heartbeat", BEAT_PAUSE, () -> Futures.join(heartbeat.beat()));
        threads.repeat("deadlines", PAUSE, this::sweep);
        // On a thread of its own, so that it tells of a sweep that is stuck.
        threads.repeat("overdue", COUNT_PAUSE, this::countOverdue);
        Gauge.builder("gridplay.deadlines.overdue", () -> overdue)
                .description("Deadlines that passed over a second ago, and have not been dealt with")
                .register(meters);
    }

    private void countOverdue() {
        overdue = Futures.join(alarms.countDueBy(time.now().minus(GRACE))) + failedSinceCount.getAndSet(0);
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
        if (games == null) {
            return completedFuture(true);
        }
        return games.ringAlarm(alarm.gameId()).whenComplete((rung, failure) -> {
            if (failure != null) {
                failedSinceCount.incrementAndGet();
            }
        });
    }
}

package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.DatabaseClock;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.TimeLimit;
import io.gridplay.store.Heartbeat;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.CompletableFuture;
import java.util.random.RandomGenerator;

/** Hands commands their time. */
@Singleton
class Timekeeper {
    private final DatabaseClock clock;
    private final Heartbeat heartbeat;

    Timekeeper(DatabaseClock clock, Heartbeat heartbeat) {
        this.clock = clock;
        this.heartbeat = heartbeat;
    }

    Instant now() {
        return clock.instant();
    }

    /** Replicas differ by a millisecond or so, and that must not make a game's time run backwards. */
    Instant nowIn(Game<?> game) {
        Instant now = now();
        return now.isBefore(game.envelope().changedAt()) ? game.envelope().changedAt() : now;
    }

    /** A timeout depends on the outages before it, so an overdue game may have to wait for a heartbeat. */
    CompletableFuture<?> readyToDecide(Game<?> game, Instant now) {
        Instant deadline = game.deadline();
        return deadline == null || deadline.isAfter(now) || heartbeat.knowsOutagesUntil(deadline)
                ? completedFuture(true)
                : heartbeat.beat();
    }

    CommandContext contextAt(Instant now) {
        return new Context(now, heartbeat);
    }

    private record Context(Instant now, Heartbeat heartbeat) implements CommandContext {
        @Override
        public RandomGenerator secretRandom() {
            return Secrets.newRandom();
        }

        @Override
        public TimeLimit timeLimit(Duration allowed) {
            return TimeLimit.after(allowed, System::nanoTime);
        }

        @Override
        public Duration outageBetween(Instant from, Instant to) {
            return heartbeat.outageBetween(from, to);
        }
    }
}

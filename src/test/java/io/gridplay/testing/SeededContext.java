package io.gridplay.testing;

import io.gridplay.engine.CommandContext;
import io.gridplay.engine.TimeLimit;
import java.time.Duration;
import java.time.Instant;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;

/** Chance that repeats, a time that the test sets, and all the time that a search wants. */
public record SeededContext(RandomGenerator secretRandom, Instant now, Duration outage) implements CommandContext {
    public SeededContext(RandomGenerator secretRandom) {
        this(secretRandom, Instant.EPOCH, Duration.ZERO);
    }

    public SeededContext(long seed) {
        this(new SplittableRandom(seed));
    }

    @Override
    public TimeLimit timeLimit(Duration allowed) {
        return TimeLimit.NEVER;
    }

    @Override
    public Duration outageBetween(Instant from, Instant to) {
        return outage;
    }
}

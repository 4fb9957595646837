package io.gridplay.engine;

import java.time.Duration;
import java.util.function.LongSupplier;

/** The backstop of a search. Searches budget by work done, so that they repeat; this ends them on a slow machine. */
@FunctionalInterface
public interface TimeLimit {
    TimeLimit NEVER = () -> false;

    boolean passed();

    static TimeLimit after(Duration allowed, LongSupplier nanoClock) {
        long end = nanoClock.getAsLong() + allowed.toNanos();
        return () -> nanoClock.getAsLong() - end >= 0;
    }
}

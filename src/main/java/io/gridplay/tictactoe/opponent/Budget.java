package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import org.jspecify.annotations.Nullable;

/** The work that a search may do. A step is about a nanosecond of it on any board, counted and not timed. */
final class Budget {
    private static final long STEPS_BETWEEN_CLOCK_READS = 500_000;

    private final @Nullable Budget whole;
    private final TimeLimit timeLimit;
    private long left;

    /** Even a passed time limit allows this much, which is enough to play 3×3 perfectly. */
    private long untilClockRead = STEPS_BETWEEN_CLOCK_READS;

    Budget(long steps, TimeLimit timeLimit) {
        this(steps, timeLimit, null);
    }

    private Budget(long steps, TimeLimit timeLimit, @Nullable Budget whole) {
        this.left = steps;
        this.timeLimit = timeLimit;
        this.whole = whole;
    }

    static Budget unlimited() {
        return new Budget(Long.MAX_VALUE, TimeLimit.NEVER);
    }

    long left() {
        return left;
    }

    /** At most so many steps of this budget; what the part does not spend stays here. */
    Budget part(long steps) {
        return new Budget(Math.min(steps, left), TimeLimit.NEVER, this);
    }

    void spend(int steps) {
        left -= steps;
        untilClockRead -= steps;
        if (whole != null) {
            whole.spend(steps);
            left = Math.min(left, whole.left);
        } else if (untilClockRead < 0) {
            untilClockRead = STEPS_BETWEEN_CLOCK_READS;
            left = timeLimit.passed() ? 0 : left;
        }
    }

    boolean spent() {
        return left <= 0;
    }
}

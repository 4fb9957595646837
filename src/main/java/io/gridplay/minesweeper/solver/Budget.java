package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;

/** An allowance of work, so that a search ends at the same point on every machine, with the time limit as a backstop. */
final class Budget {
    private static final int WORK_BETWEEN_CLOCK_READS = 20_000;

    /** Unwinds a search that has run out. */
    static final class Spent extends RuntimeException {
        private static final long serialVersionUID = 1;

        Spent() {
            super(null, null, false, false);
        }
    }

    private final TimeLimit timeLimit;
    private long left;
    private long nextClockRead;

    Budget(long work, TimeLimit timeLimit) {
        this.timeLimit = timeLimit;
        left = work;
        nextClockRead = work - WORK_BETWEEN_CLOCK_READS;
    }

    void spend(long work) {
        left -= work;
        if (left < 0) {
            throw new Spent();
        }
        if (left < nextClockRead) {
            if (timeLimit.passed()) {
                throw new Spent();
            }
            nextClockRead = left - WORK_BETWEEN_CLOCK_READS;
        }
    }
}

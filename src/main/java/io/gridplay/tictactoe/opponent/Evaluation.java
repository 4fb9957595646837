package io.gridplay.tictactoe.opponent;

/**
 * Guesses how good a position is for the side to move: the worth of its patterns, less that of the other side's, plus a
 * term for who has which threats. A score is the log-odds of winning times {@link #UNIT}.
 */
final class Evaluation {
    static final int UNIT = 256;

    /** No guess goes beyond this, which keeps guesses apart from proofs. */
    static final int LIMIT = 10_000;

    private static final int STRONGEST_THREATS = 6;
    private static final int THREAT_MIXES = 2 * 2 * 3 * 3;
    static final int SITUATIONS = STRONGEST_THREATS * THREAT_MIXES;

    private static final int[] MOVER_PATTERNS = Weights.table("moverPatterns");
    private static final int[] WAITER_PATTERNS = Weights.table("waiterPatterns");
    private static final int[] MOVER_SITUATIONS = Weights.table("moverSituations");
    private static final int[] WAITER_SITUATIONS = Weights.table("waiterSituations");

    private Evaluation() {}

    /** What a pattern adds to the score while its side is to move and, in the upper half, while it waits. */
    static long worth(int pattern) {
        if (!counts(pattern)) {
            return 0;
        }
        return Weights.ofPattern(MOVER_PATTERNS, pattern)
                + ((long) Weights.ofPattern(WAITER_PATTERNS, pattern) << Integer.SIZE);
    }

    /** Cells far from any mark count for nothing, so that the size of the board does not matter. */
    static boolean counts(int pattern) {
        return Pattern.twos(pattern) != 0;
    }

    static int score(Position position) {
        int mover = position.turn();
        long waiting = position.worth(mover ^ 1);
        int sum = (int) position.worth(mover)
                + (int) ((waiting - (int) waiting) >> Integer.SIZE)
                + MOVER_SITUATIONS[situation(position, mover)]
                + WAITER_SITUATIONS[situation(position, mover ^ 1)];
        return Math.max(-LIMIT, Math.min(LIMIT, sum / (Weights.UNIT / UNIT)));
    }

    /** Numbers the combinations of a side's threats with the strongest of the other side's. */
    static int situation(Position position, int side) {
        int mix = Math.min(1, position.count(side, Pattern.FOUR_THREE));
        mix = 2 * mix + Math.min(1, position.count(side, Pattern.DOUBLE_THREE));
        mix = 3 * mix + Math.min(2, (position.count(side, Pattern.CHECK) + 1) / 2);
        mix = 3 * mix + Math.min(2, (position.count(side, Pattern.OPEN_THREE) + 3) / 4);
        return STRONGEST_THREATS * mix + strongestThreat(position, side ^ 1);
    }

    private static int strongestThreat(Position position, int side) {
        int strongest = Math.min(1, position.count(side, Pattern.OPEN_THREE));
        strongest = Math.max(strongest, 2 * Math.min(1, position.count(side, Pattern.CHECK)));
        strongest = Math.max(strongest, 3 * Math.min(1, position.count(side, Pattern.DOUBLE_THREE)));
        strongest = Math.max(strongest, 4 * Math.min(1, position.count(side, Pattern.FOUR_THREE)));
        return Math.max(strongest, 5 * Math.min(1, position.count(side, Pattern.FORK)));
    }
}

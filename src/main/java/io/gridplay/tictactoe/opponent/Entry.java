package io.gridplay.tictactoe.opponent;

/**
 * What {@link Search} keeps in the table, packed in an int: from the top, the score (15 bits), the best cell plus one
 * (10), the depth (5), and whether the score is a floor and whether a ceiling. It is at least one of them, so no entry is
 * absent.
 */
final class Entry {
    static final int MAX_DEPTH = 31;

    private static final int FLOOR = 1;
    private static final int CEILING = 2;

    private Entry() {}

    static int of(int score, int cell, float depth, int alpha, int beta) {
        int bounds = (score > alpha ? FLOOR : 0) | (score < beta ? CEILING : 0);
        return score << 17 | (cell + 1) << 7 | Math.max(0, Math.min(MAX_DEPTH, (int) (depth + 0.5f))) << 2 | bounds;
    }

    /** Whether the entry's score can stand in for a search to this depth, within these bounds. */
    static boolean settles(int entry, float depth, int alpha, int beta) {
        return depth(entry) + 0.25f >= depth
                && ((isFloor(entry) && score(entry) >= beta) || (isCeiling(entry) && score(entry) <= alpha));
    }

    static boolean isFloor(int entry) {
        return (entry & FLOOR) != 0;
    }

    static boolean isCeiling(int entry) {
        return (entry & CEILING) != 0;
    }

    static int depth(int entry) {
        return entry >> 2 & MAX_DEPTH;
    }

    static int score(int entry) {
        return entry >> 17;
    }

    /** {@code NONE} if there is none. */
    static int move(int entry) {
        return (entry >> 7 & 1023) - 1;
    }
}

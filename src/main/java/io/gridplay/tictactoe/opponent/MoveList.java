package io.gridplay.tictactoe.opponent;

import java.util.Arrays;

/** Hands out moves by priority, the highest first. It never sorts, since most searches take only the first few. */
final class MoveList {
    private static final int CELL_BITS = 10;
    private static final int CELL = (1 << CELL_BITS) - 1;

    /** Lifts every priority above 0. */
    private static final int OFFSET = 1 << 20;

    /** By cell, its priority above its number; 0 if it is not listed. */
    private final int[] entries;

    private int lastPriority;

    MoveList(int cells) {
        entries = new int[cells];
    }

    MoveList clear() {
        Arrays.fill(entries, 0);
        return this;
    }

    /** A priority must be within a million of 0. */
    void put(int cell, int priority) {
        entries[cell] = (priority + OFFSET) << CELL_BITS | cell;
    }

    /** Drops all other moves. The sign bit marks the ones to keep meanwhile. */
    void retain(Cells kept) {
        for (int index = 0; index < kept.size(); index++) {
            entries[kept.get(index)] |= Integer.MIN_VALUE;
        }
        for (int cell = 0; cell < entries.length; cell++) {
            entries[cell] &= entries[cell] >> 31 & Integer.MAX_VALUE;
        }
    }

    /** Takes the best move off the list; {@code NONE} if it is empty. */
    int next() {
        int best = 0;
        for (int entry : entries) {
            best = Math.max(best, entry);
        }
        if (best == 0) {
            return Position.NONE;
        }
        entries[best & CELL] = 0;
        lastPriority = (best >> CELL_BITS) - OFFSET;
        return best & CELL;
    }

    /** Of the move that {@link #next} last gave. */
    int lastPriority() {
        return lastPriority;
    }
}

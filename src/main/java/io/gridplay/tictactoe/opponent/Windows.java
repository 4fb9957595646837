package io.gridplay.tictactoe.opponent;

import java.util.Arrays;

/** The windows (see {@link Shapes}) that were open to a side at the root, and what can be told from those still open. */
final class Windows {
    /** The potential of a complete window; each missing mark halves it. */
    static final long LINE_POTENTIAL = 1L << 32;

    /** A window that misses more marks than this weighs no less. */
    private static final int LIGHTEST_MISSING = 10;

    private static final int SEVERAL = -1;

    private final Position position;
    private final Lines lines;

    /** Each window's first cell times four, plus its direction. */
    private final Cells starts = new Cells();

    private final long firstWindow;
    private final Cells scratch = new Cells();

    // By cell, as of the last call of weigh.
    private final int[] weights;
    private final int[] directions;
    private final long[] sharedPlaces;

    Windows(Position position) {
        this.position = position;
        lines = position.lines;
        firstWindow = Lines.run(position.root().winLength());
        weights = new int[position.size()];
        directions = new int[position.size()];
        sharedPlaces = new long[position.size()];
        for (int start = 0; start < Lines.DIRECTIONS * position.size(); start++) {
            if ((missingCells(start, 0) | missingCells(start, 1)) != 0) {
                starts.add(start);
            }
        }
    }

    private long missingCells(int start, int side) {
        int cell = start >> 2;
        int direction = start & 3;
        long window = Long.rotateLeft(firstWindow, lines.place(cell, direction));
        return position.shapes.missingCells(lines.through(cell, direction), side, window);
    }

    int count() {
        return starts.size();
    }

    /** Whether the sum over a side's open windows is below a limit: see {@link #LINE_POTENTIAL}. */
    boolean hasPotentialBelow(int side, long limit) {
        long potential = 0;
        for (int index = 0; index < starts.size() && potential < limit; index++) {
            long missing = missingCells(starts.get(index), side);
            potential += missing == 0 ? 0 : LINE_POTENTIAL >> Long.bitCount(missing);
        }
        return potential < limit;
    }

    /** Brings {@link #weight} and {@link #isDominated} up to date. */
    Windows weigh() {
        Arrays.fill(weights, 0);
        for (int index = 0; index < starts.size(); index++) {
            int start = starts.get(index);
            long first = missingCells(start, 0);
            long second = missingCells(start, 1);
            long missing = first | second;
            int weight = (first == second ? 2 : 1) << Math.max(0, LIGHTEST_MISSING - Long.bitCount(missing));
            int direction = start & 3;
            lines.addCells(start >> 2, direction, missing, scratch.clear());
            for (int i = 0; i < scratch.size(); i++) {
                int cell = scratch.get(i);
                boolean fresh = weights[cell] == 0;
                directions[cell] = fresh || directions[cell] == direction ? direction : SEVERAL;
                sharedPlaces[cell] = fresh ? missing : sharedPlaces[cell] & missing;
                weights[cell] += weight;
            }
        }
        return this;
    }

    /** How much both sides have at stake in a free cell; 0 if no line can pass through it any more. */
    int weight(int cell) {
        return weights[cell];
    }

    /** Whether a cell is in no open window, or a heavier one is in all of them too. Of equals, the last one stays. */
    boolean isDominated(int cell) {
        if (weights[cell] == 0 || directions[cell] == SEVERAL) {
            return weights[cell] == 0;
        }
        lines.addCells(cell, directions[cell], sharedPlaces[cell], scratch.clear());
        for (int index = 0; index < scratch.size(); index++) {
            int other = scratch.get(index);
            if (weights[other] > weights[cell] || (weights[other] == weights[cell] && other > cell)) {
                return true;
            }
        }
        return false;
    }
}

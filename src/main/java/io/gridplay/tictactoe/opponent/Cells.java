package io.gridplay.tictactoe.opponent;

import java.util.Arrays;

/** A list of cells that can be used again without allocating. */
final class Cells {
    private int[] cells = new int[32];
    private int size;

    void add(int cell) {
        if (size == cells.length) {
            cells = Arrays.copyOf(cells, 2 * size);
        }
        cells[size++] = cell;
    }

    /** Drops all but the first so many. */
    Cells truncate(int kept) {
        size = kept;
        return this;
    }

    Cells clear() {
        return truncate(0);
    }

    int size() {
        return size;
    }

    int get(int index) {
        return cells[index];
    }
}

package io.gridplay.tictactoe.opponent;

import java.util.Arrays;

/**
 * The places where a line can be made: every straight run of {@code length} cells. A window's number is its first cell
 * times four plus its direction.
 */
final class Windows {
    static final int DIRECTIONS = 4;

    private static final int[] ROW_STEPS = {0, 1, 1, 1};
    private static final int[] COL_STEPS = {1, 0, 1, -1};
    private static final int OFFSET_BITS = 5;

    private final int length;
    private final int[] strides = new int[DIRECTIONS];
    private final int[][] crossings;
    private final int[][] flanked;

    Windows(int rows, int cols, int length, boolean exact) {
        this.length = length;
        this.crossings = new int[rows * cols][];
        this.flanked = new int[rows * cols][];
        Arrays.setAll(strides, direction -> ROW_STEPS[direction] * cols + COL_STEPS[direction]);
        int[] found = new int[DIRECTIONS * length];
        int[] beside = new int[DIRECTIONS * 2];
        int reach = exact ? 1 : 0;
        for (int cell = 0; cell < crossings.length; cell++) {
            int count = 0;
            int besideCount = 0;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                for (int offset = -reach; offset < length + reach; offset++) {
                    int row = cell / cols - offset * ROW_STEPS[direction];
                    int col = cell % cols - offset * COL_STEPS[direction];
                    int lastRow = row + (length - 1) * ROW_STEPS[direction];
                    int lastCol = col + (length - 1) * COL_STEPS[direction];
                    if (row >= 0 && lastRow < rows && Math.min(col, lastCol) >= 0 && Math.max(col, lastCol) < cols) {
                        int window = (row * cols + col) * DIRECTIONS + direction;
                        if (offset >= 0 && offset < length) {
                            found[count++] = window << OFFSET_BITS | offset;
                        } else {
                            beside[besideCount++] = window;
                        }
                    }
                }
            }
            crossings[cell] = Arrays.copyOf(found, count);
            flanked[cell] = Arrays.copyOf(beside, besideCount);
        }
    }

    int length() {
        return length;
    }

    /** One more than the highest number a window can have. */
    int limit() {
        return crossings.length * DIRECTIONS;
    }

    /** The windows through a cell, each with the cell's offset in it: see {@link #window} and {@link #offset}. */
    int[] crossings(int cell) {
        return crossings[cell];
    }

    /** The windows that a mark in this cell would make too long: none unless the line must be exact. */
    int[] flanked(int cell) {
        return flanked[cell];
    }

    static int window(int crossing) {
        return crossing >> OFFSET_BITS;
    }

    static int offset(int crossing) {
        return crossing & ((1 << OFFSET_BITS) - 1);
    }

    static int direction(int window) {
        return window & (DIRECTIONS - 1);
    }

    /** The distance between the numbers of neighbouring cells of a window. */
    int stride(int window) {
        return strides[direction(window)];
    }

    int cell(int window, int offset) {
        return (window >> 2) + offset * stride(window);
    }
}

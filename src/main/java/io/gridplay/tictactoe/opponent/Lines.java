package io.gridplay.tictactoe.opponent;

/**
 * The board as its rows, columns and diagonals, each in a long. A cell has two bits, one for each side that can use it:
 * both while it is free, and neither beyond the edge. A cell's <i>place</i> is the index of its lower bit.
 */
final class Lines {
    static final int DIRECTIONS = 4;

    private static final long LOWER_BITS = 0x5555555555555555L;

    private final long[] lines;
    private final int[] strides;

    // By cell and direction.
    private final int[] lineNumbers;
    private final int[] places;

    Lines(int rows, int cols) {
        int perDirection = rows + cols;
        lines = new long[DIRECTIONS * perDirection];
        strides = new int[] {1, cols, cols + 1, cols - 1};
        lineNumbers = new int[DIRECTIONS * rows * cols];
        places = new int[lineNumbers.length];
        for (int cell = 0; cell < rows * cols; cell++) {
            int row = cell / cols;
            int col = cell % cols;
            int[] numbers = {row, col, row - col + cols, row + col};
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                int index = DIRECTIONS * cell + direction;
                lineNumbers[index] = direction * perDirection + numbers[direction];
                places[index] = 2 * (direction == 0 ? col : row);
                lines[lineNumbers[index]] |= 3L << places[index];
            }
        }
    }

    /** The places of a line's first cells. */
    static long run(int cells) {
        return LOWER_BITS & ((1L << (2 * cells)) - 1);
    }

    /** The places of a line's free cells. */
    static long free(long line) {
        return line & (line >>> 1) & LOWER_BITS;
    }

    /** Puts a side's mark in a free cell, or takes it out again. */
    void toggle(int cell, int side) {
        for (int index = DIRECTIONS * cell; index < DIRECTIONS * (cell + 1); index++) {
            lines[lineNumbers[index]] ^= (2L >> side) << places[index];
        }
    }

    long through(int cell, int direction) {
        return lines[lineNumbers[DIRECTIONS * cell + direction]];
    }

    /** The line through a cell, rotated so that the cell is in the lowest bits. */
    long around(int cell, int direction) {
        return Long.rotateRight(through(cell, direction), place(cell, direction));
    }

    int place(int cell, int direction) {
        return places[DIRECTIONS * cell + direction];
    }

    /** The distance between the numbers of neighbouring cells. */
    int stride(int direction) {
        return strides[direction];
    }

    /** Adds the cells at some places of the line through a cell. */
    void addCells(int cell, int direction, long places, Cells found) {
        int origin = cell - (place(cell, direction) >> 1) * strides[direction];
        for (long rest = places; rest != 0; rest &= rest - 1) {
            found.add(origin + (Long.numberOfTrailingZeros(rest) >> 1) * strides[direction]);
        }
    }
}

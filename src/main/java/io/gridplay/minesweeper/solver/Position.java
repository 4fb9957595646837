package io.gridplay.minesweeper.solver;

/** What a player sees, and the total of mines. A cell is the number {@code row * cols + col}. */
public final class Position {
    public static final byte HIDDEN = -1;
    private static final int MAX_SIDE = 256;
    static final int MAX_CELLS = MAX_SIDE * MAX_SIDE;

    final Grid grid;
    final int mines;
    private final byte[] cells;

    /** Each of {@code cells} is {@link #HIDDEN} or the number shown. Whether a layout fits is for the solver to say. */
    public Position(int rows, int cols, int mines, byte[] cells) {
        if (!hasSides(rows, cols, 1) || cells.length != rows * cols || mines < 0) {
            throw new IllegalArgumentException(
                    "No position has %s×%s sides, %s cells and %s mines".formatted(rows, cols, cells.length, mines));
        }
        this.grid = new Grid(rows, cols);
        this.mines = mines;
        this.cells = cells.clone();
        for (byte shown : this.cells) {
            if (shown < HIDDEN || shown > 8) {
                throw new IllegalArgumentException("A cell is hidden or shows 0 to 8, not " + shown);
            }
        }
    }

    static boolean hasSides(int rows, int cols, int shortest) {
        return Math.min(rows, cols) >= shortest && Math.max(rows, cols) <= MAX_SIDE;
    }

    int shown(int cell) {
        return cells[cell];
    }
}

package io.gridplay.tictactoe.rules;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable grid of marks. A cell is its index, {@code row * cols + col}. */
public final class Board {
    /** Row, column, diagonal and antidiagonal: the order in which a winning line is chosen. */
    private static final int[][] DIRECTIONS = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

    private final int rows;
    private final int cols;
    private final int winLength;
    private final boolean exact;
    private final @Nullable Side[] marks;

    /** Takes ownership of {@code marks}, in which a free cell is null. */
    public Board(int rows, int cols, int winLength, @Nullable Side[] marks) {
        this(rows, cols, winLength, false, marks);
    }

    private Board(int rows, int cols, int winLength, boolean exact, @Nullable Side[] marks) {
        this.rows = rows;
        this.cols = cols;
        this.winLength = winLength;
        this.exact = exact;
        this.marks = marks;
    }

    public static Board empty(int rows, int cols, int winLength) {
        return new Board(rows, cols, winLength, new Side[rows * cols]);
    }

    /** From rows of {@code X}, {@code O} and {@code .}. */
    public static Board fromRows(List<String> rows, int winLength) {
        Side[] marks = String.join("", rows)
                .chars()
                .mapToObj(mark -> mark == 'X' ? Side.X : mark == 'O' ? Side.O : null)
                .toArray(Side[]::new);
        return new Board(rows.size(), rows.get(0).length(), winLength, marks);
    }

    public List<String> toRows() {
        List<String> lines = new ArrayList<>(rows);
        for (int row = 0; row < rows; row++) {
            StringBuilder line = new StringBuilder(cols);
            for (int cell = row * cols; cell < (row + 1) * cols; cell++) {
                line.append(marks[cell] == null ? "." : marks[cell].name());
            }
            lines.add(line.toString());
        }
        return lines;
    }

    public int rows() {
        return rows;
    }

    public int cols() {
        return cols;
    }

    public int winLength() {
        return winLength;
    }

    /** Whether only a run of exactly {@link #winLength} wins, as in standard gomoku. Otherwise a longer one does too. */
    public boolean exact() {
        return exact;
    }

    public Board withExact(boolean exact) {
        return new Board(rows, cols, winLength, exact, marks);
    }

    public int size() {
        return marks.length;
    }

    public @Nullable Side at(int cell) {
        return marks[cell];
    }

    public Board with(int cell, Side side) {
        @Nullable Side[] next = marks.clone();
        next[cell] = side;
        return new Board(rows, cols, winLength, exact, next);
    }

    public int count(Side side) {
        int count = 0;
        for (Side mark : marks) {
            count += mark == side ? 1 : 0;
        }
        return count;
    }

    /** The whole winning run through a cell, from its top or left end; empty if there is none. */
    public List<Integer> lineThrough(int cell) {
        Side side = marks[cell];
        return side == null ? List.of() : line(cell, side);
    }

    /** Whether a mark in a free cell would win. */
    public boolean winsAt(int cell, Side side) {
        return !line(cell, side).isEmpty();
    }

    private List<Integer> line(int cell, Side side) {
        for (int[] direction : DIRECTIONS) {
            int before = run(cell, side, -direction[0], -direction[1]);
            int after = run(cell, side, direction[0], direction[1]);
            int length = before + 1 + after;
            if (exact ? length == winLength : length >= winLength) {
                List<Integer> line = new ArrayList<>();
                for (int step = -before; step <= after; step++) {
                    line.add(cell + step * (direction[0] * cols + direction[1]));
                }
                return line;
            }
        }
        return List.of();
    }

    public boolean hasLine(Side side) {
        for (int cell = 0; cell < marks.length; cell++) {
            if (marks[cell] == side && !lineThrough(cell).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    private int run(int cell, Side side, int rowStep, int colStep) {
        int length = 0;
        int row = cell / cols + rowStep;
        int col = cell % cols + colStep;
        while (row >= 0 && row < rows && col >= 0 && col < cols && marks[row * cols + col] == side) {
            length++;
            row += rowStep;
            col += colStep;
        }
        return length;
    }
}

package io.gridplay.tictactoe.rules;

/**
 * A board and what wins on it. Each has its own ratings.
 *
 * @param exact whether a run longer than {@code winLength} fails to win
 */
public record Variant(int rows, int cols, int winLength, boolean exact) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 25;

    public static int defaultWinLength(int rows, int cols) {
        return Math.min(5, Math.min(rows, cols));
    }

    /** Such as "15x15/5/exact". It is stored, so it never changes. */
    public String name() {
        return rows + "x" + cols + "/" + winLength + (exact ? "/exact" : "");
    }
}

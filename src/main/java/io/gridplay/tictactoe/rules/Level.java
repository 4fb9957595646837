package io.gridplay.tictactoe.rules;

/** How well the computer plays, from the weakest level to the strongest. */
public enum Level {
    EASY,
    MEDIUM,
    FAIR,
    TOUGH,
    HARD;

    /** Whether a move takes a search, and so noticeable time. */
    public boolean searches() {
        return compareTo(FAIR) >= 0;
    }
}

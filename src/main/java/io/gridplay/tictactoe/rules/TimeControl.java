package io.gridplay.tictactoe.rules;

/**
 * How much time each side has.
 *
 * @param seconds for the whole game, or for each move if {@code perMove}
 * @param incrementSeconds added after a move; 0 if {@code perMove}
 */
public record TimeControl(int seconds, int incrementSeconds, boolean perMove) {
    private static final int FIRST_MOVE_SECONDS = 30;

    public static TimeControl withIncrement(int initialSeconds, int incrementSeconds) {
        return new TimeControl(initialSeconds, incrementSeconds, false);
    }

    public static TimeControl perMove(int seconds) {
        return new TimeControl(seconds, 0, true);
    }

    long millis() {
        return seconds * 1000L;
    }

    /** What each side of a paired game has for its first move. */
    long firstMoveMillis() {
        return Math.max(FIRST_MOVE_SECONDS, perMove ? seconds : 0) * 1000L;
    }
}

package io.gridplay.tictactoe.rules;

import io.gridplay.engine.Seat;
import org.jspecify.annotations.Nullable;

/**
 * What a game was created with.
 *
 * @param playAs the creator's side; null in a local game
 * @param level null unless against the computer
 */
public record Settings(
        int rows,
        int cols,
        int winLength,
        Side first,
        Opponent opponent,
        @Nullable Side playAs,
        @Nullable Level level) {
    public static final int MIN_SIDE = 3;
    public static final int MAX_SIDE = 25;

    public static int defaultWinLength(int rows, int cols) {
        return Math.min(5, Math.min(rows, cols));
    }

    /** The side that makes the move at this position in the game, counted from 0. */
    Side sideOfMove(int position) {
        return position % 2 == 0 ? first : first.other();
    }

    /** The side that belongs to a seat; null in a local game, where the creator plays both. */
    public @Nullable Side sideOf(Seat seat) {
        return playAs == null || seat.isCreator() ? playAs : playAs.other();
    }
}

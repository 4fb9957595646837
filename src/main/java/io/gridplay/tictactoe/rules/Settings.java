package io.gridplay.tictactoe.rules;

import io.gridplay.engine.Seat;
import org.jspecify.annotations.Nullable;

/**
 * What a game was created with.
 *
 * @param playAs the creator's side; null in a local game, and until sides have been drawn
 * @param level null unless against the computer
 * @param seek null unless the players come from a seek; such a game always has a clock
 */
public record Settings(
        Variant variant,
        Side first,
        Opponent opponent,
        @Nullable Side playAs,
        @Nullable Level level,
        @Nullable TimeControl clock,
        @Nullable Seek seek) {

    /** The game waits {@code waitSeconds} for its second player. */
    public record Seek(boolean rated, int waitSeconds) {}

    public static Settings ofSeek(Variant variant, TimeControl clock, Seek seek) {
        return new Settings(variant, Side.X, Opponent.REMOTE, null, null, clock, seek);
    }

    public int rows() {
        return variant.rows();
    }

    public int cols() {
        return variant.cols();
    }

    public int winLength() {
        return variant.winLength();
    }

    public boolean exact() {
        return variant.exact();
    }

    public boolean rated() {
        return seek != null && seek.rated();
    }

    /** The side that belongs to a seat; null until sides have been drawn, and in a local game. */
    public @Nullable Side sideOf(Seat seat) {
        return playAs == null || seat.isCreator() ? playAs : playAs.other();
    }

    /** The side that makes the move at this position in the game, counted from 0. */
    Side sideOfMove(int position) {
        return position % 2 == 0 ? first : first.other();
    }

    Settings swapped() {
        return playAs == null ? this : playingAs(playAs.other());
    }

    Settings playingAs(Side side) {
        return new Settings(variant, first, opponent, side, level, clock, seek);
    }
}

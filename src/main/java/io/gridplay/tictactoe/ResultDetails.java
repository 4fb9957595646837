package io.gridplay.tictactoe;

import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Variant;

/** What ratings and statistics need to know of a game that has ended. It is stored as JSON, so these names never change. */
public record ResultDetails(int rows, int cols, int winLength, boolean exact, Opponent opponent, boolean rated) {
    public static ResultDetails of(Settings settings) {
        return new ResultDetails(
                settings.rows(),
                settings.cols(),
                settings.winLength(),
                settings.exact(),
                settings.opponent(),
                settings.rated());
    }

    public Variant variant() {
        return new Variant(rows, cols, winLength, exact);
    }
}

package io.gridplay.tictactoe.api;

import io.gridplay.tictactoe.rules.TimeControl;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "How much time each side has. Either the first two members are null, or the last.")
public record TicTacToeTimeControl(
        @Schema(nullable = true, description = "For all of a side's moves.") @Nullable
        Integer initialSeconds,

        @Schema(nullable = true, description = "Added after each of its moves but the first.") @Nullable
        Integer incrementSeconds,

        @Schema(nullable = true, description = "For each move.") @Nullable
        Integer secondsPerMove) {

    static TicTacToeTimeControl of(TimeControl control) {
        return control.perMove()
                ? new TicTacToeTimeControl(null, null, control.seconds())
                : new TicTacToeTimeControl(control.seconds(), control.incrementSeconds(), null);
    }
}

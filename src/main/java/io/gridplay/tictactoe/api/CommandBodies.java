package io.gridplay.tictactoe.api;

import io.gridplay.http.json.Fields;
import io.gridplay.play.Rematch;
import io.gridplay.tictactoe.Draw;
import io.gridplay.tictactoe.OfferAction;
import io.gridplay.tictactoe.Undo;
import io.gridplay.tictactoe.rules.State;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** The small bodies of commands. */
final class CommandBodies {
    private static final String ACTION = "`decline` also withdraws your own offer.";

    @Schema(description = "What to do about a draw.")
    public record TicTacToeDraw(
            @Schema(
                    required = true,
                    enumeration = {"offer", "accept", "decline"},
                    description = ACTION)
            @Nullable
            String action) {
        Draw toCommand() {
            return new Draw(Fields.choice(Fields.required(action, "action"), OfferAction.values(), "action"));
        }
    }

    @Schema(description = "What to do about an undo.")
    public record TicTacToeUndo(
            @Schema(
                    nullable = true,
                    enumeration = {"offer", "accept", "decline"},
                    description =
                            ACTION + " With none, it accepts the other side's offer if there is one, and else offers.")
            @Nullable
            String action) {
        Undo toCommand() {
            return new Undo(action == null ? null : Fields.choice(action, OfferAction.values(), "action"));
        }
    }

    @Schema(description = "How the next game differs.")
    public record TicTacToeRestart(
            @Schema(
                    nullable = true,
                    defaultValue = "false",
                    description = "The players change sides. After a rated game they always do.")
            @Nullable
            Boolean swap) {
        Rematch<State> toRematch() {
            return Boolean.TRUE.equals(swap) ? new Rematch<>(State::swapped, false, "swap") : Rematch.plain();
        }
    }

    private CommandBodies() {}
}

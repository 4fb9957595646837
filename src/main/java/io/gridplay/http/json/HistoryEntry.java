package io.gridplay.http.json;

import io.gridplay.engine.Action;
import io.gridplay.engine.Cell;
import io.gridplay.play.History;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "One version of a game, and what made it.")
public record HistoryEntry(
        @Schema(description = "From 0, with no gaps.") int version,
        @Schema(description = "When it was made.") Instant at,

        @Schema(
                nullable = true,
                description =
                        "The player whose request made it. Null for a timeout, and in some versions that 1.0.0 stored.")
        @Nullable
        UUID by,

        @Schema(description = "In order. Moves that changed nothing are left out.")
        List<ActionJson> actions) {

    @Schema(name = "Action", description = "One thing that a player or the computer did.")
    public record ActionJson(
            @Schema(
                    description =
                            "`create`, `reveal`, `flag`, `chord`, `hint`, `move`, `join`, `offer-undo`, `decline-undo`, `undo`,"
                                    + " `offer-draw`, `decline-draw`, `accept-draw`, `assign-side`, `start`, `abort`, `timeout`, `resign` or `restart`."
                                    + " More may be added.",
                    examples = "reveal")
            String type,

            @Schema(nullable = true, description = "Of the cell; for an undo, of the earliest mark taken back.")
            @Nullable
            Integer row,

            @Schema(nullable = true, description = "Of the same cell.") @Nullable
            Integer col,

            @Schema(
                    nullable = true,
                    enumeration = {"flag", "question", "none"},
                    description = "Of a flag action, as it ended up.")
            @Nullable
            String mark,

            @Schema(
                    nullable = true,
                    enumeration = {"X", "O"},
                    description = "Who acted, in tic-tac-toe.")
            @Nullable
            String side) {

        static ActionJson of(Action action) {
            Cell cell = action.cell();
            return new ActionJson(
                    action.type(),
                    cell == null ? null : cell.row(),
                    cell == null ? null : cell.col(),
                    action.mark(),
                    action.side());
        }
    }

    public static HistoryEntry of(History.Entry entry) {
        return new HistoryEntry(
                entry.version(),
                entry.at(),
                entry.by(),
                entry.actions().stream().map(ActionJson::of).toList());
    }
}

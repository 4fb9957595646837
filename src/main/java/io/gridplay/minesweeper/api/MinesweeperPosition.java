package io.gridplay.minesweeper.api;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.http.paste.Notation;
import io.gridplay.http.paste.PastedBoard;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.Grid;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A board as a player sees it.")
public record MinesweeperPosition(
        @Schema(
                required = true,
                minItems = 1,
                maxItems = 256,
                type = SchemaType.ARRAY,
                implementation = String.class,
                description =
                        "As in a snapshot. Flags and mines count as hidden, since players err." + Notation.OTHER_FORMS)
        @Nullable
        Object board,

        @Schema(
                nullable = true,
                minimum = "0",
                description =
                        "The total, flagged or not. Needed unless the board starts with a line such as `30x16x99`.")
        @Nullable
        Integer mines,

        @Schema(
                nullable = true,
                enumeration = {"opening", "safe", "any"},
                defaultValue = "opening",
                description = "Matters only for an untouched board.")
        @Nullable
        String firstClick) {

    PastedBoard toBoard() {
        return PastedBoard.read(board, MinesweeperNotation.BOARD);
    }

    int totalMines(PastedBoard pasted) {
        Integer total = mines == null ? pasted.mines() : mines;
        if (total == null) {
            throw Refusal.invalid("mines", "is required, unless the board starts with a line such as 30x16x99");
        }
        if (pasted.mines() != null && !total.equals(pasted.mines())) {
            throw Refusal.invalid(
                    "mines",
                    "is " + total + " but the board's first line says " + pasted.mines() + "; leave one of them out");
        }
        return Fields.within(total, 0, Grid.MAX_SIDE * Grid.MAX_SIDE, "mines");
    }

    FirstClick toFirstClick() {
        return Fields.choice(firstClick, FirstClick.values(), FirstClick.OPENING, "firstClick");
    }
}

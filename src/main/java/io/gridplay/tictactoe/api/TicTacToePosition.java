package io.gridplay.tictactoe.api;

import io.gridplay.http.json.Fields;
import io.gridplay.http.paste.Notation;
import io.gridplay.http.paste.PastedBoard;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.Variant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Any arrangement of marks.")
public record TicTacToePosition(
        @Schema(
                required = true,
                minItems = 3,
                maxItems = 25,
                type = SchemaType.ARRAY,
                implementation = String.class,
                description = "Rows of `X`, `O` and `.`, as in a snapshot." + Notation.OTHER_FORMS)
        @Nullable
        Object board,

        @Schema(nullable = true, minimum = "3", maximum = "25", description = Variants.WIN_LENGTH) @Nullable
        Integer winLength,

        @Schema(nullable = true, defaultValue = "false", description = Variants.EXACT) @Nullable
        Boolean exact,

        @Schema(
                nullable = true,
                enumeration = {"X", "O"},
                description = "The side to move. By default the one with fewer marks, else `X`.")
        @Nullable
        String turn) {

    /** How {@code board} may be written. */
    public static final Notation NOTATION = new Notation(
            "board",
            Variant.MIN_SIDE,
            Variant.MAX_SIDE,
            ".XO",
            Set.of("_", "-", "", Notation.NULL),
            ".",
            Map.of("0", "it may be the letter O or an empty cell"),
            false);

    Board toBoard() {
        List<String> rows = PastedBoard.read(board, NOTATION).rows();
        Variant variant = Variants.read(rows.size(), rows.get(0).length(), winLength, exact);
        return Board.fromRows(rows, variant.winLength()).withExact(variant.exact());
    }

    Side toMove(Board marks) {
        return Fields.choice(turn, Side.values(), marks.count(Side.O) < marks.count(Side.X) ? Side.O : Side.X, "turn");
    }
}

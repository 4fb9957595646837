package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.http.json.Fields;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Without any member, 3×3 for two people at one client.")
public record NewTicTacToeGame(
        @Schema(nullable = true, minimum = "3", maximum = "25", defaultValue = "3", description = "The board's height.")
        @Nullable
        Integer rows,

        @Schema(nullable = true, minimum = "3", maximum = "25", defaultValue = "3", description = "The board's width.")
        @Nullable
        Integer cols,

        @Schema(nullable = true, minimum = "3", maximum = "25", description = NewTicTacToeGame.WIN_LENGTH) @Nullable
        Integer winLength,

        @Schema(
                nullable = true,
                enumeration = {"X", "O"},
                defaultValue = "X",
                description = "Who moves first.")
        @Nullable
        String first,

        @Schema(
                nullable = true,
                enumeration = {"local", "remote", "computer"},
                defaultValue = "local",
                description = "`local`: the creator plays both sides. `remote`: a second player joins by invite.")
        @Nullable
        String opponent,

        @Schema(
                nullable = true,
                enumeration = {"X", "O"},
                description = "The creator's side, `X` unless given. Ignored in a `local` game.")
        @Nullable
        String playAs,

        @Schema(
                nullable = true,
                enumeration = {"easy", "medium", "fair", "tough", "hard"},
                description =
                        "Against the computer. `easy`: at random. `medium`: takes a win, blocks a loss. `fair` and `tough`: look a few moves ahead. `hard`, unless given: its best.")
        @Nullable
        String level) {

    static final String WIN_LENGTH =
            "Marks in a row that win, up to the longer side. By default the shorter side, at most 5.";

    State toState() {
        int height = side(rows, "rows");
        int width = side(cols, "cols");
        Opponent against = Fields.choice(opponent, Opponent.values(), Opponent.LOCAL, "opponent");
        Side side = Fields.choice(playAs, Side.values(), Side.X, "playAs");
        Level strength = Fields.choice(level, Level.values(), Level.HARD, "level");
        return State.fresh(new Settings(
                height,
                width,
                winLength(winLength, height, width),
                Fields.choice(first, Side.values(), Side.X, "first"),
                against,
                against == Opponent.LOCAL ? null : side,
                against == Opponent.COMPUTER ? strength : null));
    }

    static int winLength(@Nullable Integer given, int height, int width) {
        return given == null
                ? Settings.defaultWinLength(height, width)
                : Fields.within(given, Settings.MIN_SIDE, Math.max(height, width), "winLength");
    }

    private static int side(@Nullable Integer given, String field) {
        return Fields.within(requireNonNullElse(given, Settings.MIN_SIDE), Settings.MIN_SIDE, Settings.MAX_SIDE, field);
    }
}

package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.TimeControl;
import io.gridplay.tictactoe.rules.Variant;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Without any member, 3×3 for two people at one client.")
public record NewTicTacToeGame(
        @Schema(nullable = true, minimum = "3", maximum = "25", defaultValue = "3", description = Variants.ROWS)
        @Nullable
        Integer rows,

        @Schema(nullable = true, minimum = "3", maximum = "25", defaultValue = "3", description = Variants.COLS)
        @Nullable
        Integer cols,

        @Schema(nullable = true, minimum = "3", maximum = "25", description = Variants.WIN_LENGTH) @Nullable
        Integer winLength,

        @Schema(nullable = true, defaultValue = "false", description = Variants.EXACT) @Nullable
        Boolean exact,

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
                enumeration = {"X", "O", "random"},
                description = "The creator's side, `X` unless given. Ignored in a `local` game.")
        @Nullable
        String playAs,

        @Schema(
                nullable = true,
                enumeration = {"easy", "medium", "fair", "tough", "hard"},
                description =
                        "Against the computer. `easy`: at random. `medium`: takes a win, blocks a loss. `fair` and `tough`: look a few moves ahead. `hard`, unless given: its best.")
        @Nullable
        String level,

        @Schema(nullable = true, description = "For a `remote` game. None unless given.") @Nullable
        NewTicTacToeClock clock) {

    private static final String RANDOM = "random";

    State toState() {
        Variant variant = Variants.read(rows, cols, winLength, exact);
        Opponent against = Fields.choice(opponent, Opponent.values(), Opponent.LOCAL, "opponent");
        String side = Fields.oneOf(requireNonNullElse(playAs, "X"), List.of("X", "O", RANDOM), "playAs");
        Level strength = Fields.choice(level, Level.values(), Level.HARD, "level");
        TimeControl control = clock == null ? null : clock.toControl();
        if (control != null && against != Opponent.REMOTE) {
            throw Refusal.invalid("clock", "is only for games whose opponent is \"remote\"");
        }
        return State.fresh(new Settings(
                variant,
                Fields.choice(first, Side.values(), Side.X, "first"),
                against,
                against == Opponent.LOCAL || side.equals(RANDOM) ? null : Side.valueOf(side),
                against == Opponent.COMPUTER ? strength : null,
                control,
                null));
    }
}

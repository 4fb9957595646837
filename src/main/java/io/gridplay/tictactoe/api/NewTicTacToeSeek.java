package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.http.json.Fields;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.TimeControl;
import io.gridplay.tictactoe.seek.Seek;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "The game that a player wants. Without any member: 3×3, 300 s + 3 s, not rated.")
public record NewTicTacToeSeek(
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

        @Schema(nullable = true, description = "300 s + 3 s unless given.") @Nullable
        NewTicTacToeClock clock,

        @Schema(nullable = true, defaultValue = "false", description = "Whether the result moves both ratings.")
        @Nullable
        Boolean rated,

        @Schema(
                nullable = true,
                minimum = "0",
                maximum = "" + WIDEST_GAP,
                description = "How far the opponent's rating may be from yours, in whole points. Any, unless given.")
        @Nullable
        Integer ratingGap,

        @Schema(
                nullable = true,
                minimum = "1",
                maximum = "" + LONGEST_WAIT,
                defaultValue = "" + USUAL_WAIT,
                description = "The seek is aborted after this long.")
        @Nullable
        Integer waitSeconds) {

    private static final int WIDEST_GAP = 100_000;
    private static final int USUAL_WAIT = 120;
    private static final int LONGEST_WAIT = 3600;
    private static final TimeControl USUAL_CLOCK = TimeControl.withIncrement(300, 3);

    Seek toSeek() {
        Settings settings = Settings.ofSeek(
                Variants.read(rows, cols, winLength, exact),
                clock == null ? USUAL_CLOCK : clock.toControl(),
                new Settings.Seek(
                        Boolean.TRUE.equals(rated),
                        Fields.within(requireNonNullElse(waitSeconds, USUAL_WAIT), 1, LONGEST_WAIT, "waitSeconds")));
        return new Seek(settings, ratingGap == null ? null : Fields.within(ratingGap, 0, WIDEST_GAP, "ratingGap"));
    }
}

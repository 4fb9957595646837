package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.tictactoe.rules.TimeControl;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "Either `initialSeconds` with `incrementSeconds`, or `secondsPerMove`.")
public record NewTicTacToeClock(
        @Schema(nullable = true, minimum = "1", maximum = "" + MOST_INITIAL, description = "For all of a side's moves.")
        @Nullable
        Integer initialSeconds,

        @Schema(
                nullable = true,
                minimum = "0",
                maximum = "" + MOST_INCREMENT,
                description = "Added after each of its moves but the first. 0 unless given.")
        @Nullable
        Integer incrementSeconds,

        @Schema(
                nullable = true,
                minimum = "1",
                maximum = "" + MOST_PER_MOVE,
                description = "For each move, up to 14 days. What is left over is not kept.")
        @Nullable
        Integer secondsPerMove) {

    private static final int MOST_INITIAL = 3 * 3600;
    private static final int MOST_INCREMENT = 180;
    private static final int MOST_PER_MOVE = 14 * 24 * 3600;

    TimeControl toControl() {
        if (secondsPerMove != null) {
            if (initialSeconds != null || incrementSeconds != null) {
                throw Refusal.invalid(
                        "clock", "takes initialSeconds with incrementSeconds, or secondsPerMove, not both");
            }
            return TimeControl.perMove(Fields.within(secondsPerMove, 1, MOST_PER_MOVE, "clock.secondsPerMove"));
        }
        if (initialSeconds == null) {
            throw Refusal.invalid(
                    "clock",
                    "needs initialSeconds from 1 to %s, or secondsPerMove from 1 to %s"
                            .formatted(MOST_INITIAL, MOST_PER_MOVE));
        }
        return TimeControl.withIncrement(
                Fields.within(initialSeconds, 1, MOST_INITIAL, "clock.initialSeconds"),
                Fields.within(requireNonNullElse(incrementSeconds, 0), 0, MOST_INCREMENT, "clock.incrementSeconds"));
    }
}

package io.gridplay.minesweeper.api;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.minesweeper.challenge.Plan;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.solver.NoGuess;
import io.gridplay.players.PlayerName;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.time.format.ResolverStyle;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A preset, or `rows`, `cols` and `mines`. Without any, `beginner`.")
public record NewChallenge(
        @Schema(
                nullable = true,
                enumeration = {"beginner", "intermediate", "advanced", "expert"},
                description = "As for a game. Not `casual`, where flags would test guesses.")
        @Nullable
        String preset,

        @Schema(nullable = true, minimum = "1", maximum = "256", description = "Of a custom board.") @Nullable
        Integer rows,

        @Schema(nullable = true, minimum = "1", maximum = "256", description = "Of a custom board.") @Nullable
        Integer cols,

        @Schema(nullable = true, minimum = "1", description = "Of a custom board. At least two cells stay safe.")
        @Nullable
        Integer mines,

        @Schema(
                nullable = true,
                description = "The board can be cleared from `start` by logic alone. By default where it can be had: "
                        + NewMinesweeperGame.NO_GUESS_LIMITS + ".")
        @Nullable
        Boolean noGuess,

        @Schema(nullable = true, description = Docs.NAME) @Nullable
        String name,

        @Schema(nullable = true, format = "date-time", description = "Now by default, and at most a year ahead.")
        @Nullable
        String opensAt,

        @Schema(
                nullable = true,
                format = "date-time",
                description = "A day after `opensAt` by default, and at most 30 days.")
        @Nullable
        String closesAt,

        @Schema(nullable = true, description = Docs.RACE) @Nullable
        Boolean race) {

    /** Lenient about the offset, which programs write as +01:00, +0100 or +01. */
    private static final DateTimeFormatter TIME = new DateTimeFormatterBuilder()
            .parseCaseInsensitive()
            .append(DateTimeFormatter.ISO_LOCAL_DATE_TIME)
            .parseLenient()
            .appendOffset("+HH", "Z")
            .toFormatter(Locale.ROOT)
            .withResolverStyle(ResolverStyle.STRICT);

    Plan toPlan() {
        Settings settings = board(noGuess);
        if (settings.winByFlags()) {
            throw Refusal.invalid("preset", "cannot be casual in a challenge, where flags would test guesses");
        }
        if (settings.safeCells() < 2) {
            throw Refusal.invalid(
                    "mines", "must leave two safe cells in a challenge, since one is revealed at the start");
        }
        Grid grid = settings.grid();
        if (noGuess == null && NoGuess.supports(grid.rows(), grid.cols(), settings.mines())) {
            settings = board(true);
        }
        return new Plan(
                settings,
                name == null || name.isEmpty() ? null : PlayerName.clean(name),
                Boolean.TRUE.equals(race),
                time(opensAt, "opensAt"),
                time(closesAt, "closesAt"));
    }

    private Settings board(@Nullable Boolean logical) {
        return new NewMinesweeperGame(preset, rows, cols, mines, null, null, logical, null, null, null, null)
                .toState()
                .settings();
    }

    /** An empty one is a form's empty field. A space may stand for the T, as RFC 3339 allows. */
    private static @Nullable Instant time(@Nullable String text, String field) {
        if (text == null || text.isBlank()) {
            return null;
        }
        try {
            return OffsetDateTime.parse(text.strip().replace(' ', 'T'), TIME)
                    .toInstant()
                    .truncatedTo(ChronoUnit.MILLIS);
        } catch (DateTimeParseException malformed) {
            throw Refusal.invalid(
                    field,
                    "must be a time with its offset, such as 2027-01-31T09:00:00Z or 2027-01-31T10:00:00+01:00, not \""
                            + Fields.shorten(text) + "\"");
        }
    }
}

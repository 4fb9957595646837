package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.Puzzle;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Secrets;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a maker asks for. A time that is left out gets its default when the challenge is made. */
public record Plan(
        Settings settings,
        @Nullable String name,
        boolean race,
        @Nullable Instant opensAt,
        @Nullable Instant closesAt) {
    private static final Duration USUAL_SPAN = Duration.ofDays(1);
    private static final Duration LONGEST_SPAN = Duration.ofDays(30);
    private static final Duration LONGEST_NOTICE = Duration.ofDays(366);

    static Plan daily(LocalDate day) {
        Instant midnight = day.atStartOfDay(ZoneOffset.UTC).toInstant();
        return new Plan(Preset.INTERMEDIATE.settings(true), day.toString(), false, midnight, null);
    }

    /** Refuses times that make no sense now. It may search for a no-guess board. */
    Challenge draw(@Nullable UUID maker, @Nullable String group, Instant now) {
        Instant opens = requireNonNullElse(opensAt, now);
        if (opens.isAfter(now.plus(LONGEST_NOTICE))) {
            throw Refusal.invalid("opensAt", "must be at most a year from now, which is " + now);
        }
        Instant closes = requireNonNullElse(closesAt, opens.plus(USUAL_SPAN));
        if (!closes.isAfter(now)) {
            throw closesAt == null
                    ? Refusal.invalid(
                            "opensAt", "is over a day before now, which is " + now + ", so it needs a closesAt")
                    : Refusal.invalid("closesAt", "must be later than now, which is " + now);
        }
        if (!closes.isAfter(opens) || closes.isAfter(opens.plus(LONGEST_SPAN))) {
            throw Refusal.invalid("closesAt", "must be after opensAt, which is " + opens + ", by at most 30 days");
        }
        State puzzle = Puzzle.draw(
                settings, closes, Secrets.newRandom(), allowed -> TimeLimit.after(allowed, System::nanoTime));
        return new Challenge(
                UUID.randomUUID(), maker, group, name, race, opens, closes, 0, Challenge.Phase.OPEN, puzzle);
    }

    /** The request in one spelling, which tells a retry from another. Its hash is stored. */
    String arguments() {
        Grid grid = settings.grid();
        return Stream.of(
                        settings.preset(),
                        grid.rows(),
                        grid.cols(),
                        settings.mines(),
                        settings.noGuess(),
                        race,
                        opensAt,
                        closesAt,
                        name)
                .map(value -> Objects.toString(value, ""))
                .collect(Collectors.joining(" "));
    }
}

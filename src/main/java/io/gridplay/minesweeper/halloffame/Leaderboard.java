package io.gridplay.minesweeper.halloffame;

import io.gridplay.engine.Names;
import io.gridplay.minesweeper.rules.Preset;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The games that are ranked against each other. It has a list for each period, in general and in each group. */
public record Leaderboard(String name) {
    public static Leaderboard of(Preset preset, boolean noGuess) {
        return new Leaderboard(Names.of(preset) + (noGuess ? "/no-guess" : ""));
    }

    /** The name of a ranked list. A group's own name holds no space. */
    public String list(Period period, LocalDate day, @Nullable String group) {
        return "hall/" + name + "/" + period.containing(day) + (group == null ? "" : " " + group);
    }
}

package io.gridplay.minesweeper;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.Attempt;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;

/** The board of a challenge: the mines that everybody gets, and the cell that is revealed for them. */
public final class Puzzle {
    private Puzzle() {}

    /**
     * Gives the state that every attempt starts from. It draws until the start leaves something to do, which takes
     * settings with at least two safe cells.
     */
    public static State draw(
            Settings settings, Instant deadline, RandomGenerator random, Function<Duration, TimeLimit> timeLimits) {
        TimeLimit limit = timeLimits.apply(Mines.LAYING_TIME);
        while (!limit.passed()) {
            int start = random.nextInt(settings.grid().size());
            Minefield field = new Minefield(settings.grid(), Mines.lay(settings, start, random, limit));
            State fresh = State.freshAttempt(settings, field, new Attempt(start, deadline));
            if (!Minesweeper.RULES
                    .apply(fresh, List.of(Fact.reveal(start)))
                    .status()
                    .isOver()) {
                return fresh;
            }
        }
        throw Refusal.overloaded();
    }
}

package io.gridplay.minesweeper;

import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.Attempt;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import java.time.Instant;
import java.util.List;
import java.util.random.RandomGenerator;

/** The board of a challenge: the mines that everybody gets, and the cell that is revealed for them. */
public record Puzzle(Settings settings, Minefield field, int start) {
    /** Draws until the start leaves something to do, which takes settings with at least two safe cells. */
    public static Puzzle draw(Settings settings, CommandContext context) {
        RandomGenerator random = context.secretRandom();
        TimeLimit limit = context.timeLimit(Mines.LAYING_TIME);
        while (!limit.passed()) {
            int start = random.nextInt(settings.grid().size());
            Minefield field = new Minefield(settings.grid(), Mines.lay(settings, start, random, limit));
            State opened = Minesweeper.RULES.apply(State.fresh(settings, null, field), List.of(Fact.reveal(start)));
            if (!opened.status().isOver()) {
                return new Puzzle(settings, field, start);
            }
        }
        throw Refusal.overloaded();
    }

    public State attemptUntil(Instant deadline) {
        return State.freshAttempt(settings, field, new Attempt(start, deadline));
    }
}

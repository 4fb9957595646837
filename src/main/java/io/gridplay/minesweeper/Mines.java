package io.gridplay.minesweeper;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.solver.NoGuess;
import java.time.Duration;
import java.util.BitSet;
import java.util.random.RandomGenerator;

/** Lays mines as the settings ask: at random, or so that no guess is needed. */
final class Mines {
    static final Duration LAYING_TIME = Duration.ofSeconds(4);

    private Mines() {}

    static BitSet lay(Settings settings, int firstCell, RandomGenerator random, TimeLimit limit) {
        if (!settings.noGuess()) {
            return Minefield.lay(settings, firstCell, random);
        }
        Grid grid = settings.grid();
        return NoGuess.lay(grid.rows(), grid.cols(), settings.mines(), firstCell, random, limit)
                .orElseThrow(Refusal::overloaded);
    }
}

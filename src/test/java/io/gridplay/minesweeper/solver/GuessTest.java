package io.gridplay.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GuessTest {
    /** A position that needs a guess, small enough to try every strategy on. */
    private record Puzzle(Position position, Analysis analysis, BruteForce truth) {
        int winsAfter(int cell) {
            return truth.winsAfter(truth.layouts, cell);
        }
    }

    private static final List<Puzzle> PUZZLES = puzzles();

    private static List<Puzzle> puzzles() {
        SplittableRandom random = new SplittableRandom(1);
        List<Puzzle> puzzles = new ArrayList<>();
        while (puzzles.size() < 300) {
            Game game = Game.scattered(new Game.Size(4, random.nextInt(3, 6), random.nextInt(3, 7)), 0.5, random);
            Analysis analysis = Game.analyze(game.position(), FirstClick.SAFE);
            if (analysis.safeCells().length == 0 && analysis.best() >= 0) {
                BruteForce truth = new BruteForce(game.size, game.shown);
                if (truth.layouts.size() <= 40) {
                    puzzles.add(new Puzzle(game.position(), analysis, truth));
                }
            }
        }
        return puzzles;
    }

    @Test
    void winsAsManyLayoutsOfASmallEndgameAsAnyStrategy() {
        for (Puzzle puzzle : PUZZLES) {
            assertThat(puzzle.winsAfter(puzzle.analysis.best())).isEqualTo(puzzle.truth.wins(puzzle.truth.layouts));
        }
    }

    @Test
    void lookingAheadLosesUnderHalfOfWhatTheSafestCellDoes() {
        int lostAhead = 0;
        int lostBySafest = 0;
        for (Puzzle puzzle : PUZZLES) {
            int most = puzzle.truth.wins(puzzle.truth.layouts);
            lostAhead += most - puzzle.winsAfter(lookAhead(puzzle.position));
            lostBySafest += most - puzzle.winsAfter(safest(puzzle.analysis));
        }
        assertThat(2 * lostAhead).isLessThan(lostBySafest);
    }

    private static int lookAhead(Position position) {
        Budget ample = new Budget(Long.MAX_VALUE, TimeLimit.NEVER);
        Census census = Census.of(new Knowledge(position), new Sweep(position.grid), ample);
        double[] risks = census.risks();
        int[] unknown = census.known.unknownSpots();
        double[] bonuses = CoinFlips.find(census, risks, unknown, Weights.FITTED, ample).bonuses;
        return position.grid.cell(new Lookahead(census, risks, bonuses, unknown, Weights.FITTED).best(ample));
    }

    private static int safest(Analysis analysis) {
        double[] risks = analysis.probabilities();
        return IntStream.range(0, risks.length)
                .filter(cell -> !Double.isNaN(risks[cell]))
                .reduce((a, b) -> risks[b] < risks[a] ? b : a)
                .orElseThrow();
    }

    @Test
    void playsAnUnavoidableFiftyFiftyBeforeSaferCells() {
        // One mine lies above the two numbers, and both cells that could tell where are mines.
        String rest = ".".repeat(30);
        Position position = Game.parse(10, "..." + rest, "13." + rest);
        Analysis analysis = Game.analyze(position, FirstClick.SAFE);
        assertThat(analysis.best()).isIn(0, 1);
        assertThat(analysis.probabilities()[safest(analysis)]).isLessThan(0.2);
    }
}

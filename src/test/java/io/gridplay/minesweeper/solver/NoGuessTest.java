package io.gridplay.minesweeper.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NoGuessTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @CsvSource({"5,5,1", "5,5,9", "5,6,10", "6,6,12", "9,9,10", "9,9,29", "16,30,99", "16,30,172", "5,60,108"})
    void needsNoGuessFromEveryFirstCell(int rows, int cols, int mines) {
        Game.Size size = new Game.Size(rows, cols, mines);
        for (int cell = 0; cell < size.cells(); cell++) {
            assertKeepsItsPromise(size, cell);
        }
    }

    @ParameterizedTest
    @CsvSource({"30,30,324", "5,180,324", "180,5,324", "5,256,320", "39,256,2496", "100,100,2500", "100,100,1"})
    void needsNoGuessAtTheLimitsFromCornersEdgesAndCentre(int rows, int cols, int mines) {
        Game.Size size = new Game.Size(rows, cols, mines);
        for (int row : new int[] {0, rows / 2, rows - 1}) {
            for (int col : new int[] {0, cols / 2, cols - 1}) {
                assertKeepsItsPromise(size, row * cols + col);
            }
        }
    }

    private void assertKeepsItsPromise(Game.Size size, int firstCell) {
        Game game = Game.noGuess(size, firstCell, random);
        assertThat(game.mines.cardinality()).isEqualTo(size.mines);
        assertThat(game.mines.length()).isLessThanOrEqualTo(size.cells());
        assertThat(LogicChecker.clears(game, firstCell))
                .as("%s from cell %d", size, firstCell)
                .isTrue();
        assertThat(game.shown[firstCell]).isZero();
    }

    /** So the checker can fail, and drawing turns down no board that logic clears. */
    @Test
    void checkerAndGeneratorAgreeOnWhichRandomBoardsNeedAGuess() {
        Game.Size size = new Game.Size(9, 9, 16);
        Knowledge untouched = new Knowledge(size.position(size.untouched()));
        Minefield field = new Minefield(untouched.grid, size.mines, 0, random);
        int cleared = 0;
        for (int i = 0; i < 500; i++) {
            field.scatter();
            boolean clears = LogicChecker.clears(new Game(size, field.cells()), 0);
            Budget ample = new Budget(Long.MAX_VALUE, TimeLimit.NEVER);
            assertThat(new Playthrough(field, untouched).winsByLogic(new Sweep(field.grid), ample))
                    .isEqualTo(clears);
            cleared += clears ? 1 : 0;
        }
        assertThat(cleared).isBetween(50, 450);
    }

    @Test
    void expertBoardsAreAsLongAsRandomOnesThatNeedNoGuess() {
        double mean = IntStream.range(0, 2000)
                .map(i -> Game.noGuess(Game.Size.EXPERT, random.nextInt(480), random)
                        .bbbv())
                .average()
                .orElseThrow();
        assertThat(mean).isBetween(168.5, 173.0);
    }

    @Test
    void repairLeavesNoPartOfTheBoardEmptierThanTheRest() {
        Game.Size size = new Game.Size(16, 30, 170);
        int boards = 1000;
        int[] minesInColumn = new int[size.cols];
        for (int i = 0; i < boards; i++) {
            Game.noGuess(size, 0, random).mines.stream().forEach(cell -> minesInColumn[cell % size.cols]++);
        }
        for (int col = 2; col < size.cols; col++) {
            assertThat((double) minesInColumn[col] / boards / size.rows).isBetween(0.30, 0.42);
        }
    }

    @Test
    void hintsClearTheBoardWithoutAGuess() {
        for (int i = 0; i < 50; i++) {
            Game game = Game.noGuess(Game.Size.EXPERT, i, random);
            game.reveal(i);
            game.follow(position -> {
                Analysis analysis = Game.analyze(position, FirstClick.OPENING);
                assertThat(analysis.safeCells()).contains(analysis.best());
                return analysis;
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"99", "170"})
    void theGeneratorAloneDecidesTheBoard(int mines) {
        assertThat(lay(mines, 7)).isEqualTo(lay(mines, 7)).isNotEqualTo(lay(mines, 8));
    }

    private static BitSet lay(int mines, long seed) {
        return Game.noGuess(new Game.Size(16, 30, mines), 0, new SplittableRandom(seed)).mines;
    }

    @Test
    void givesNoBoardOnceTheTimeLimitHasPassed() {
        assertThat(NoGuess.lay(16, 30, 99, 0, random, () -> true)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"4,9,5", "9,4,5", "5,5,0", "5,5,10", "30,30,325", "17,53,226", "100,100,2501", "100,101,9", "5,257,9"})
    void refusesWhatLiesBeyondItsLimits(int rows, int cols, int mines) {
        assertThat(NoGuess.supports(rows, cols, mines)).isFalse();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> NoGuess.lay(rows, cols, mines, 0, random, TimeLimit.NEVER));
    }
}

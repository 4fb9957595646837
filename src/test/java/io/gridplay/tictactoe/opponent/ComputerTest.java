package io.gridplay.tictactoe.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Minimax.Turn;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ComputerTest {
    private static final TimeLimit PASSED = () -> true;
    private static final long SHORT_BUDGET = 5_000_000;

    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void easyTakesAnyFreeCellEvenWithAWinAtHand() {
        assertThat(choices(Boards.of(3, "XX.", "OO.", "..."), Level.EASY)).containsExactlyInAnyOrder(2, 5, 6, 7, 8);
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "FAIR", "TOUGH", "HARD"})
    void takesAWinBeforeBlockingALoss(Level level) {
        assertThat(choices(Boards.of(3, "XX.", "OO.", "..."), level)).containsExactly(2);
        assertThat(choices(Boards.of(3, "X..", "OO.", "..X"), level)).containsExactly(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "FAIR", "TOUGH", "HARD"})
    void winsWithALongerLine(Level level) {
        assertThat(choices(Boards.of(4, "XXX.XX", "......", "O.O.O."), level)).containsExactly(3);
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "FAIR", "TOUGH", "HARD"})
    void aLongerLineIsNeitherAWinNorAThreatWhereItMustBeExact(Level level) {
        assertThat(choices(Boards.of(4, "XXX.XX", "......", "OOO.X.").withExact(true), level))
                .containsExactly(15);
        assertThat(choices(Boards.of(4, "OOO.OO", "......", "XOO.OX").withExact(true), level))
                .containsExactly(15);
    }

    @Test
    void mediumOtherwisePlaysAtRandom() {
        assertThat(choices(Boards.of(3, "O..", ".X.", "..O"), Level.MEDIUM))
                .containsExactlyInAnyOrder(1, 2, 3, 5, 6, 7);
    }

    @Test
    void hardVariesAmongEqualMoves() {
        assertThat(choices(Board.empty(3, 3, 3), Level.HARD)).hasSize(9);
        assertThat(choices(Boards.of(3, "O..", ".X.", "..O"), Level.HARD)).containsExactlyInAnyOrder(1, 3, 5, 7);
        assertThat(choices(Boards.of(3, "XO.", "...", "..."), Level.HARD)).containsExactlyInAnyOrder(3, 4, 6);
    }

    private Set<Integer> choices(Board board, Level level) {
        return IntStream.range(0, 500)
                .mapToObj(round -> Computer.move(board, Side.X, level, random, TimeLimit.NEVER))
                .collect(Collectors.toSet());
    }

    /** Keeping the value in every position is never losing on any line of play, whichever side it has. */
    @Test
    void hardIsPerfectInEveryClassicPositionEvenAfterTheTimeLimit() {
        Minimax minimax = new Minimax();
        for (Turn turn : Minimax.classicPositions()) {
            for (int round = 0; round < 10; round++) {
                assertPerfect(turn, minimax, PASSED);
            }
        }
    }

    @Test
    void hardIsPerfectOnRandomSmallBoards() {
        for (int round = 0; round < 400; round++) {
            assertPerfect(Minimax.randomTurn(random), new Minimax(), TimeLimit.NEVER);
        }
    }

    /** The value counts the moves to a win, so only a fastest win keeps it. */
    private void assertPerfect(Turn turn, Minimax minimax, TimeLimit timeLimit) {
        int cell = Computer.move(turn.board(), turn.side(), Level.HARD, random, timeLimit);
        assertThat(turn.board().at(cell)).isNull();
        int value = minimax.value(turn.board(), turn.side());
        if (value >= 0) {
            assertThat(minimax.value(turn.board(), turn.side(), cell))
                    .as("%d in %s", cell, turn)
                    .isEqualTo(value);
        }
    }

    @Test
    void hardStopsAnOpenThreeEvenAfterTheTimeLimit() {
        Board board = Board.empty(25, 25, 5).with(310, Side.O).with(311, Side.O).with(312, Side.O);
        assertThat(Computer.move(board, Side.X, Level.HARD, random, PASSED)).isIn(309, 313);
    }

    @ParameterizedTest
    @CsvSource({"3,3,false,600", "7,4,false,400", "15,5,false,10", "15,5,true,10"})
    void eachLevelBeatsTheOneBelow(int side, int winLength, boolean exact, int pairs) {
        Board empty = Board.empty(side, side, winLength).withExact(exact);
        Level[] levels = Level.values();
        for (int index = 1; index < levels.length; index++) {
            Match match =
                    new Match(empty, player(levels[index], SHORT_BUDGET), player(levels[index - 1], SHORT_BUDGET));
            assertThat(score(match, pairs)).as("%s", levels[index]).isGreaterThan(0.5);
        }
    }

    @Test
    void aCasualPlayerBeatsFairHalfTheTimeAndToughSeldom() {
        Match.Player casual = new RunCounter(random);
        assertThat(score(new Match(SelfPlay.EMPTY, casual, player(Level.FAIR, SHORT_BUDGET)), 75))
                .isBetween(0.35, 0.65);
        assertThat(score(new Match(SelfPlay.EMPTY, casual, player(Level.TOUGH, SHORT_BUDGET)), 75))
                .isBetween(0.02, 0.2);
    }

    private static double score(Match match, int pairs) {
        for (int pair = 0; pair < pairs; pair++) {
            match.playPair(List.of());
        }
        return match.score().value();
    }

    @ParameterizedTest
    @EnumSource(names = {"FAIR", "TOUGH"})
    void theMiddleLevelsVaryTheirGames(Level level) {
        assertThat(choices(SelfPlay.EMPTY.with(112, Side.O), level)).hasSizeGreaterThan(5);
    }

    @Test
    void hardGainsByThinking() {
        Match match =
                new Match(SelfPlay.EMPTY, player(Level.HARD, SHORT_BUDGET), player(Level.HARD, SHORT_BUDGET / 50));
        for (int pair = 0; pair < 10; pair++) {
            match.playPair(Openings.even(SelfPlay.EMPTY, random));
        }
        assertThat(match.score().value()).isGreaterThan(0.7);
    }

    private Match.Player player(Level level, long steps) {
        return (board, side, moves) -> Computer.move(board, side, level, random, new Budget(steps, TimeLimit.NEVER));
    }

    @ParameterizedTest
    @CsvSource({"3,25,3", "25,3,25", "25,25,3", "25,25,5", "25,25,13", "25,25,25", "7,9,6"})
    void takesAFreeCellOnAnyBoard(int rows, int cols, int winLength) {
        for (int free : new int[] {rows * cols, rows * cols - 8, rows * cols / 2, 40, 1}) {
            Board board = Boards.scatter(Board.empty(rows, cols, winLength), free, random);
            List<Integer> freeCells =
                    Arrays.stream(Boards.freeCells(board)).boxed().toList();
            for (Level level : Level.values()) {
                assertThat(Computer.move(board, Side.O, level, random, PASSED)).isIn(freeCells);
                assertThat(player(level, SHORT_BUDGET).move(board, Side.O, List.of()))
                        .isIn(freeCells);
            }
        }
    }

    @Test
    void theBudgetEndsASearchAndTheSameSeedRepeatsIt() {
        Board board = Board.empty(15, 15, 5).with(112, Side.X);
        AtomicInteger clockReads = new AtomicInteger();
        TimeLimit counting = () -> clockReads.incrementAndGet() < 0;
        int first = Computer.move(board, Side.O, Level.HARD, new SplittableRandom(7), counting);
        int readsOfFirst = clockReads.getAndSet(0);
        assertThat(Computer.move(board, Side.O, Level.HARD, new SplittableRandom(7), counting))
                .isEqualTo(first);
        assertThat(clockReads).hasValue(readsOfFirst);
        assertThat(readsOfFirst).isGreaterThan(100);
    }

    @Test
    void theTimeLimitEndsASearch() {
        AtomicInteger clockReads = new AtomicInteger();
        Computer.move(
                Board.empty(25, 25, 5).with(312, Side.O),
                Side.X,
                Level.HARD,
                random,
                () -> clockReads.incrementAndGet() >= 3);
        assertThat(clockReads).hasValue(3);
    }
}

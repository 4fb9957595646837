package io.gridplay.tictactoe.opponent;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Minimax.Turn;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnalyzerTest {
    private static final TimeLimit PASSED = () -> true;

    @Test
    void agreesWithMinimaxOnEveryMoveOfEveryClassicPosition() {
        Minimax minimax = new Minimax();
        List<Turn> turns = Minimax.classicPositions();
        assertThat(turns).hasSize(4520);
        turns.forEach(turn -> assertExact(turn, minimax));
    }

    @Test
    void agreesWithMinimaxOnRandomBoards() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 800; round++) {
            assertExact(Minimax.randomTurn(random), new Minimax());
        }
    }

    private static void assertExact(Turn turn, Minimax minimax) {
        Analysis analysis = Analyzer.analyze(turn.board(), turn.side(), TimeLimit.NEVER);
        List<Analysis.Move> expected = Arrays.stream(Boards.freeCells(turn.board()))
                .mapToObj(cell ->
                        new Analysis.Move(cell, Minimax.outcome(minimax.value(turn.board(), turn.side(), cell))))
                .toList();
        int value = minimax.value(turn.board(), turn.side());
        assertThat(analysis.moves()).as("%s", turn).isEqualTo(expected);
        assertThat(analysis.outcome()).as("%s", turn).isEqualTo(Minimax.outcome(value));
        assertThat(expected).as("%s", turn).contains(new Analysis.Move(analysis.best(), analysis.outcome()));
        if (value > 0) {
            assertThat(minimax.value(turn.board(), turn.side(), analysis.best()))
                    .as("the fastest win in %s", turn)
                    .isEqualTo(value);
        }
    }

    @Test
    void claimsNothingFalseWhenCutShort() {
        SplittableRandom random = new SplittableRandom(2);
        int proved = 0;
        int unknown = 0;
        for (int round = 0; round < 200; round++) {
            Turn turn = Minimax.randomTurn(random);
            Minimax minimax = new Minimax();
            for (long steps = 100; steps < 100_000; steps *= 2) {
                Analysis analysis = Analyzer.analyze(turn.board(), turn.side(), steps, TimeLimit.NEVER);
                assertThat(analysis.outcome())
                        .as("%s", turn)
                        .isIn(Outcome.UNKNOWN, Minimax.outcome(minimax.value(turn.board(), turn.side())));
                for (Analysis.Move move : analysis.moves()) {
                    Outcome truth = Minimax.outcome(minimax.value(turn.board(), turn.side(), move.cell()));
                    assertThat(move.outcome()).as("%s in %s", move, turn).isIn(Outcome.UNKNOWN, truth);
                    proved += move.outcome() == truth ? 1 : 0;
                    unknown += move.outcome() == truth ? 0 : 1;
                }
            }
        }
        assertThat(proved).isGreaterThan(1000);
        assertThat(unknown).isGreaterThan(1000);
    }

    @ParameterizedTest
    @CsvSource({"3,3,3,DRAW", "4,3,3,WIN", "4,4,3,WIN", "4,4,4,DRAW", "5,4,4,DRAW", "6,4,4,DRAW", "5,5,4,DRAW"})
    void provesThePublishedValuesEvenAfterTheTimeLimit(int rows, int cols, int winLength, Outcome published) {
        Analysis analysis = Analyzer.analyze(Board.empty(rows, cols, winLength), Side.X, PASSED);
        assertThat(analysis.outcome()).isEqualTo(published);
        assertThat(analysis.moves()).contains(new Analysis.Move(analysis.best(), published));
    }

    @Test
    void leavesTheEmptyGomokuBoardUnknown() {
        Analysis analysis = Analyzer.analyze(Board.empty(15, 15, 5), Side.X, 20_000_000, TimeLimit.NEVER);
        assertThat(analysis.outcome()).isEqualTo(Outcome.UNKNOWN);
        assertThat(analysis.moves()).hasSize(225).allMatch(move -> move.outcome() == Outcome.UNKNOWN);
    }

    @Test
    void provesTheWinOnSixByFive() {
        assertThat(Analyzer.analyze(Board.empty(6, 5, 4), Side.X, TimeLimit.NEVER)
                        .outcome())
                .isEqualTo(Outcome.WIN);
    }

    @Test
    void provesADrawWhereTheLineIsTooLongToMake() {
        Analysis analysis = Analyzer.analyze(Board.empty(25, 25, 20), Side.O, TimeLimit.NEVER);
        assertThat(analysis.outcome()).isEqualTo(Outcome.DRAW);
        assertThat(analysis.moves()).hasSize(625).allMatch(move -> move.outcome() == Outcome.DRAW);
    }

    @Test
    void provesThatOnlyTheBlocksOfAnOpenThreeDoNotLose() {
        Board board = Board.empty(15, 15, 5).with(111, Side.O).with(112, Side.O).with(113, Side.O);
        Analysis analysis = Analyzer.analyze(board, Side.X, 5_000_000, TimeLimit.NEVER);
        assertThat(analysis.moves())
                .filteredOn(move -> move.outcome() != Outcome.LOSS)
                .extracting(Analysis.Move::cell)
                .isSubsetOf(110, 114);
        assertThat(Analyzer.analyze(board, Side.O, PASSED).outcome()).isEqualTo(Outcome.WIN);
    }

    /** No brute force reaches a gomoku board, so each claimed win is played out against the computer's best defence. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void makesGoodTheWinsThatItClaimsOnLargeBoards(boolean exact) {
        Board empty = Board.empty(15, 15, 5).withExact(exact);
        SplittableRandom random = new SplittableRandom(3);
        Match.Player defender = (board, side, moves) ->
                Computer.move(board, side, Level.HARD, random, new Budget(2_000_000, TimeLimit.NEVER));
        int longWins = 0;
        for (int game = 0; game < 16; game++) {
            List<Outcome> claims = new ArrayList<>();
            Match.Player analyst = (board, side, moves) -> {
                long steps = claims.contains(Outcome.WIN) ? 15_000_000 : 2_000_000;
                Analysis analysis = Analyzer.analyze(board, side, steps, TimeLimit.NEVER);
                claims.add(analysis.outcome());
                return analysis.best();
            };
            Outcome result =
                    new Match(empty, analyst, defender).play(Openings.random(empty, random), Openings.toMove(game));
            if (claims.contains(Outcome.WIN)) {
                List<Outcome> sinceTheClaim = claims.subList(claims.indexOf(Outcome.WIN), claims.size());
                assertThat(sinceTheClaim).as("game %d", game).containsOnly(Outcome.WIN);
                assertThat(result).as("game %d", game).isEqualTo(Outcome.WIN);
                longWins += sinceTheClaim.size() > 3 ? 1 : 0;
            }
        }
        assertThat(longWins).isGreaterThan(2);
    }
}

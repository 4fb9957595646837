package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class LocalGameTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                      | 3  | 3  | 3  | local    | null | null
            {'rows': 4, 'cols': 9}                  | 4  | 9  | 4  | local    | null | null
            {'rows': 25, 'cols': 25}                | 25 | 25 | 5  | local    | null | null
            {'cols': 25, 'winLength': 25}           | 3  | 25 | 25 | local    | null | null
            {'playAs': 'O', 'level': 'easy'}        | 3  | 3  | 3  | local    | null | null
            {'opponent': 'remote', 'level': 'easy'} | 3  | 3  | 3  | remote   | 'X'  | null
            {'opponent': 'computer'}                | 3  | 3  | 3  | computer | 'X'  | 'hard'
            """)
    void defaultsAreFilledInAndTheSettingsGoRound(
            String settings, int rows, int cols, int winLength, String opponent, String playAs, String level) {
        JsonNode expected = Json.of(
                "{'rows': %d, 'cols': %d, 'winLength': %d, 'exact': false, 'clock': null, 'first': 'X', 'opponent': '%s', 'playAs': %s, 'level': %s}"
                        .formatted(rows, cols, winLength, opponent, playAs, level));

        Reply game = Game.ticTacToe(settings).read();

        assertThat(game.at("settings")).isEqualTo(expected);
        assertThat(game.board()).hasSize(rows).containsOnly(".".repeat(cols));
        assertThat(Game.ticTacToe(expected.toString()).read().at("settings")).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'rows': 2}                               | rows
            {'cols': 26}                              | cols
            {'winLength': 2}                          | winLength
            {'rows': 5, 'winLength': 6}               | winLength
            {'first': '0'}                            | first
            {'opponent': 'human'}                     | opponent
            {'opponent': 'computer', 'level': 2}      | level
            {'opponent': 'remote', 'playAs': 'both'}  | playAs
            """)
    void unsoundSettingsAreRefusedByName(String settings, String field) {
        Game.creation(Game.TICTACTOE, settings).send().blames(field);
    }

    @Test
    void theSidesTakeTurnsAndEitherMayStart() {
        Game game = Game.ticTacToe("{'first': 'O'}");
        game.read()
                .has(
                        "{'status': 'playing', 'turn': 'O', 'you': null, 'invite': null, 'lastMove': null, 'line': null, 'winner': null}");

        Reply first = game.play("move", 1, 2)
                .has("{'turn': 'X', 'moves': 1, 'elapsedMs': 0, 'lastMove': {'row': 1, 'col': 2}}");
        game.post("move").json(Json.cell(1, 2)).send().refused(409, "cell-taken");
        game.play("move", 0, 0).shows("X..", "..O", "...").has("{'turn': 'O', 'version': 2}");

        assertThat(first.string("startedAt")).isNotNull();
        assertThat(game.history()).containsExactly("create", "move 1 2 O", "move 0 0 X");
    }

    /** Cells are written as their row and column. */
    @ParameterizedTest
    @CsvSource(textBlock = """
            a row,                       3, 3, 10 00 11 01 12,                      X, 10 11 12
            a column,                    3, 3, 00 02 11 12 10 22,                   O, 02 12 22
            a diagonal,                  3, 3, 22 01 00 02 11,                      X, 00 11 22
            an antidiagonal,             3, 3, 20 00 02 01 11,                      X, 02 11 20
            a row before a column,       3, 3, 01 11 02 12 10 21 20 22 00,          X, 00 01 02
            a column before a diagonal,  3, 3, 10 01 20 02 11 12 22 21 00,          X, 00 10 20
            a longer line,               5, 3, 00 20 01 21 03 23 04 24 02,          X, 00 01 02 03 04
            no line around the edge,     4, 3, 02 20 03 23 10 21 11 22,             O, 20 21 22 23
            """)
    void aWinShowsItsWholeLine(String name, int cols, int winLength, String moves, String winner, String line) {
        Game game = Game.ticTacToe("{'cols': %d, 'winLength': %d}".formatted(cols, winLength));

        Reply won = play(game, moves).has("{'status': 'won', 'turn': null, 'winner': '" + winner + "'}");

        assertThat(Boards.cells(won.at("line"))).as(name).isEqualTo(cells(line));
        game.post("undo").send().refused(409, "game-over");
        game.step(0).send().refused(409, "game-over");
    }

    @Test
    void aFullBoardWithoutALineIsADraw() {
        Reply draw =
                play(Game.any(Game.TICTACTOE), "00 01 02 11 10 12 21 20 22").shows("XOX", "XOO", "OXX");

        assertThat(draw.has("{'status': 'draw', 'turn': null, 'winner': null, 'line': null, 'moves': 9}")
                        .string("finishedAt"))
                .isNotNull();
    }

    @Test
    void undoTakesBackOneMoveAtATimeAndTheClockRunsOn() {
        Game game = Game.any(Game.TICTACTOE);
        Reply played = play(game, "00 11");

        game.play("undo")
                .shows("X..", "...", "...")
                .has("{'version': 3, 'moves': 1, 'turn': 'O', 'lastMove': {'row': 0, 'col': 0}}");
        Reply empty = game.play("undo").has("{'version': 4, 'moves': 0, 'turn': 'X', 'lastMove': null}");
        game.post("undo").send().refused(409, "nothing-to-undo");

        assertThat(empty.string("startedAt")).isEqualTo(played.string("startedAt"));
        assertThat(empty.number("elapsedMs")).isGreaterThanOrEqualTo(played.number("elapsedMs"));
        assertThat(game.history()).endsWith("undo 1 1 O", "undo 0 0 X");
    }

    @Test
    void theSideToMoveResigns() {
        Game game = Game.any(Game.TICTACTOE);
        play(game, "00");

        game.play("resign").has("{'status': 'won', 'winner': 'X', 'line': null, 'turn': null}");

        assertThat(game.history()).endsWith("resign O");
    }

    private static Reply play(Game game, String moves) {
        cells(moves).forEach(cell -> game.play("move", cell.row(), cell.col()));
        return game.read();
    }

    private static List<Cell> cells(String cells) {
        return Stream.of(cells.split(" ", -1))
                .map(cell -> Cell.of(Integer.parseInt(cell), 10))
                .toList();
    }
}

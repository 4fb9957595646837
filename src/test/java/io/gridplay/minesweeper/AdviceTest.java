package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Analysis, hints and no-guess boards, as clients get them. The solver has tests of its own. */
@QuarkusTest
class AdviceTest {
    @Test
    void anAnalysisGivesChancesCertaintiesAndABestCell() {
        Reply analysis = analyse("{'board': ['.....', '11211', '00000'], 'mines': 2}")
                .expect(200)
                .has("{'exact': true}");

        assertThat(chances(analysis, 0)).containsExactly(0.0, 1.0, 0.0, 1.0, 0.0);
        assertThat(chances(analysis, 1)).containsOnlyNulls();
        assertThat(Boards.cells(analysis.at("mineCells"))).containsExactly(new Cell(0, 1), new Cell(0, 3));
        assertThat(Boards.cells(analysis.at("safeCells")))
                .containsExactly(new Cell(0, 0), new Cell(0, 2), new Cell(0, 4))
                .contains(Boards.cell(analysis.at("best")));
    }

    @Test
    void theTotalCountsToo() {
        assertThat(chances(analyse("{'board': ['.1.....'], 'mines': 2}"), 0))
                .containsExactly(0.5, null, 0.5, 0.25, 0.25, 0.25, 0.25);
        assertThat(Boards.cells(analyse("{'board': ['.1..'], 'mines': 1}").at("safeCells")))
                .containsExactly(new Cell(0, 3));
    }

    @Test
    void everyMarkCountsAsHidden() {
        analyse("{'board': ['F?X*!', '11211', '00000'], 'mines': 2}")
                .sameAs(analyse("{'board': ['.....', '11211', '00000'], 'mines': 2}"));
    }

    @Test
    void aClearedBoardHasNoBestCell() {
        analyse("{'board': ['F10'], 'mines': 1}").expect(200).has("{'best': null, 'safeCells': []}");
    }

    @Test
    void firstClickMattersOnlyForAnUntouchedBoard() {
        String position = "{'board': %s, 'mines': 10, 'firstClick': '%s'}";
        List<String> board = new ArrayList<>(Collections.nCopies(9, ".".repeat(9)));

        assertThat(analyse(position.formatted(Json.array(board), "safe")).at("best"))
                .isNotEqualTo(analyse(position.formatted(Json.array(board), "opening"))
                        .at("best"));
        board.set(0, "1........");
        analyse(position.formatted(Json.array(board), "safe"))
                .sameAs(analyse(position.formatted(Json.array(board), "opening")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board': ['2.'], 'mines': 1}",
                "{'board': ['0.1'], 'mines': 1}",
                "{'board': ['.1.'], 'mines': 2}",
                "{'board': ['1..1'], 'mines': 1}"
            })
    void aPositionThatNoLayoutFitsIsImpossible(String position) {
        analyse(position).refused(422, "impossible-position");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'mines': 1}                         | board
            {'board': [], 'mines': 1}            | board
            {'board': ['..', '.'], 'mines': 1}   | board
            {'board': ['9.'], 'mines': 1}        | board
            {'board': ['. 1.'], 'mines': 1}      | board
            {'board': ['..']}                    | mines
            {'board': ['..'], 'mines': -1}       | mines
            """)
    void aMalformedPositionIsRefusedByName(String position, String field) {
        assertThat(analyse(position).refused(400, "invalid-request").string("detail"))
                .contains(field);
    }

    @Test
    void aPositionBeyondTheBudgetGetsAPartialAnswerThatIsNeverWrong() {
        Random random = new Random(3);
        List<String> mines = IntStream.range(0, 121)
                .mapToObj(row -> random.doubles(121)
                        .mapToObj(draw -> draw < 0.35 ? "*" : ".")
                        .collect(Collectors.joining()))
                .toList();
        List<String> layout = Json.strings(
                Game.layout(mines.toArray(String[]::new)).play("resign").at("layout"));
        char[][] lattice = new char[121][];
        Arrays.setAll(lattice, row -> ".".repeat(121).toCharArray());
        Boards.cells(layout, "012345678").stream()
                .filter(cell -> cell.row() % 2 == 1 && cell.col() % 2 == 1)
                .forEach(cell ->
                        lattice[cell.row()][cell.col()] = layout.get(cell.row()).charAt(cell.col()));
        Set<Cell> mineCells = Set.copyOf(Boards.cells(layout, "*"));

        Reply analysis = analyse("{'board': %s, 'mines': %d}"
                .formatted(Json.array(Stream.of(lattice).map(String::new).toList()), mineCells.size()));

        analysis.expect(200).has("{'exact': false, 'probabilities': null}");
        assertThat(Boards.cells(analysis.at("safeCells"))).isNotEmpty().noneMatch(mineCells::contains);
        assertThat(Boards.cells(analysis.at("mineCells"))).allMatch(mineCells::contains);
        assertThat(analysis.at("best").isObject()).isTrue();
    }

    @Test
    void aHintIsTheAnalysisOfTheVisibleBoardWhateverIsFlagged() {
        Game game = Game.minesweeper("{'preset': 'expert', 'seed': 'hint'}");
        List<String> board = game.play("reveal", 8, 8).board();
        Reply analysis = analyse("{'board': " + Json.array(board) + ", 'mines': 99}");
        game.batch("flag", Boards.cells(board, ".").subList(0, 150)).send().expect(200);

        assertThat(game.play("hint").has("{'version': 3, 'ranked': false}").at("analysis"))
                .isEqualTo(analysis.json());
    }

    @Test
    void theFirstHintUnranksAGameButNotItsSuccessor() {
        Game game = Game.any(Game.MINESWEEPER);

        game.as(null).post("hint").send().expect(401);
        game.as(Game.newPlayer()).post("hint").send().expect(403);
        game.post("hint").ifMatch(1).send().expect(412);
        game.play("hint").has("{'version': 1, 'ranked': false}");
        game.play("hint").has("{'version': 1, 'ranked': false}");

        game.read().has("{'version': 1, 'ranked': false, 'status': 'ready', 'startedAt': null}");
        game.at(0).has("{'ranked': true}");
        assertThat(game.history()).containsExactly("create", "hint");
        game.restart().read().has("{'ranked': true}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'preset': 'expert'                                                   | 0  | 0
            'preset': 'casual'                                                   | 11 | 5
            'rows': 5, 'cols': 5, 'mines': 9                                     | 2  | 2
            'rows': 5, 'cols': 40, 'mines': 72, 'cascade': 'orthogonal'          | 4  | 39
            'rows': 30, 'cols': 30, 'mines': 324                                 | 29 | 0
            """)
    void aNoGuessBoardIsClearedByTheCellsThatHintsCallSafe(String settings, int row, int col) {
        Game game = Game.minesweeper("{" + settings + ", 'noGuess': true, 'seed': 'logic'}");

        Reply now = game.play("reveal", row, col).has("{'elapsedMs': 0}");
        while (now.string("status").equals("playing")) {
            List<Cell> safe = Boards.cells(game.post("hint").sendVerbatim().at("analysis/safeCells"));
            assertThat(safe).as("Safe cells of %s", now.board()).isNotEmpty();
            now = game.batch("reveal", safe).sendVerbatim().expect(200);
        }

        now.has("{'status': 'won'}");
    }

    @Test
    void theLargestNoGuessBoardIsDelivered() {
        Game game = Game.minesweeper("{'rows': 100, 'cols': 100, 'mines': 2500, 'noGuess': true, 'seed': 'logic'}");

        assertThat(game.play("reveal", 0, 0).board().get(0)).startsWith("0");
    }

    @Test
    void firstRevealsThatRaceShareOneNoGuessBoard() {
        Game game = Game.minesweeper("{'preset': 'expert', 'noGuess': true}");

        List<Reply> replies =
                Crowd.of(6, client -> game.post("reveal").json(Json.cell(8, 8)).sendVerbatim());

        replies.forEach(reply -> reply.sameAs(game.read().has("{'version': 1}")));
    }

    private static Reply analyse(String position) {
        return Request.post("/v1/minesweeper/analysis").json(position).send();
    }

    private static List<Double> chances(Reply analysis, int row) {
        return analysis.at("probabilities/" + row)
                .valueStream()
                .map(chance -> chance.isNull() ? null : Double.valueOf(Math.round(chance.asDouble() * 1e9) / 1e9))
                .toList();
    }
}

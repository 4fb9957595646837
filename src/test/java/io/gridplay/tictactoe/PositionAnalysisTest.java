package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PositionAnalysisTest {
    @Test
    void everyFreeCellGetsItsOutcome() {
        Reply analysis = analyse("{'board': ['X..', '.O.', '..X']}")
                .expect(200)
                .has("{'status': 'playing', 'winner': null, 'outcome': 'draw'}");

        assertThat(Boards.cells(analysis.at("moves"))).isEqualTo(Boards.cells(List.of("X..", ".O.", "..X"), "."));
        assertThat(analysis.at("moves").findValuesAsText("outcome"))
                .containsExactly("draw", "loss", "draw", "draw", "loss", "draw");
        assertThat(Boards.cell(analysis.at("best")))
                .isIn(new Cell(0, 1), new Cell(1, 0), new Cell(1, 2), new Cell(2, 1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'board': ['XX.', 'OO.', '...']}                    | {'outcome': 'win', 'best': {'row': 0, 'col': 2}}
            {'board': ['xx.', 'oo.', '...'], 'turn': 'o'}       | {'outcome': 'win', 'best': {'row': 1, 'col': 2}}
            {'board': ['XX.', 'OO.', 'X..']}                    | {'outcome': 'win', 'best': {'row': 1, 'col': 2}}
            {'board': ['OO.', 'OX.', '..X']}                    | {'outcome': 'loss'}
            {'board': ['....', '....', '....']}                 | {'outcome': 'win'}
            {'board': ['....', '....', '....'], 'winLength': 4} | {'outcome': 'draw'}
            {'board': ['XXX', 'OO.', '...']}                    | {'status': 'won', 'winner': 'X', 'best': null, 'outcome': null, 'moves': []}
            {'board': ['XXXX', 'OO..', '....']}                 | {'status': 'won', 'winner': 'X'}
            {'board': ['XXXX', 'OO..', '....'], 'exact': true}  | {'status': 'playing', 'best': {'row': 1, 'col': 2}}
            {'board': ['XOX', 'XOO', 'OXX']}                    | {'status': 'draw', 'winner': null, 'best': null, 'outcome': null, 'moves': []}
            """)
    void theOutcomeIsForTheSideToMove(String position, String expected) {
        analyse(position).expect(200).has(expected);
    }

    @Test
    void whatIsNotProvedIsUnknown() {
        Reply analysis = analyse("{'board': " + Json.array(Collections.nCopies(25, ".".repeat(25))) + "}")
                .expect(200);

        assertThat(analysis.has("{'outcome': 'unknown'}").at("moves")).hasSize(625);
        assertThat(analysis.at("best").isObject()).isTrue();
    }

    @Test
    void bothSidesCannotHaveALine() {
        analyse("{'board': ['XXX', 'OOO', '...']}").refused(422, "impossible-position");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                                 | board
            {'board': ['...', '...']}                          | board
            {'board': ['...', '...', '..']}                    | board
            {'board': ['XOX ', ' OXO', 'OXO ']}                | board
            {'board': ['...', '.Z.', '...']}                   | board
            {'board': ['...', '...', '...'], 'winLength': 4}   | winLength
            {'board': ['...', '...', '...'], 'turn': 'me'}     | turn
            """)
    void aMalformedPositionIsRefusedByName(String position, String field) {
        assertThat(analyse(position).refused(400, "invalid-request").string("detail"))
                .contains(field);
    }

    private static Reply analyse(String position) {
        return Request.post("/v1/tictactoe/analysis").json(position).send();
    }
}

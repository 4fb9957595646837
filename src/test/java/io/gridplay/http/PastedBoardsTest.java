package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.TextNode;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Pasted boards through the API. The reader has tests of its own for each form. */
@QuarkusTest
class PastedBoardsTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'board': '....\\n1221\\n0000\\n', 'mines': 2}",
                "{'board': '4x3x2\\nHHHH\\n1221\\n0000\\n'}",
                "{'board': ['4x3x2', 'HHHH', '1221', '0000'], 'mines': 2}",
                "{'board': [[null, null, null, null], [1, 2, 2, 1], [0, 0, 0, 0]], 'mines': 2}",
                "{'board': [[-1.0, -1.0, -1.0, -1.0], [1.0, 2.0, 2.0, 1.0], [0, 0, 0, 0]], 'mines': 2}"
            })
    void aMinesweeperPosition(String pasted) {
        analyse(Game.MINESWEEPER, pasted)
                .expect(200)
                .sameAs(analyse(Game.MINESWEEPER, "{'board': ['....', '1221', '0000'], 'mines': 2}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[['X', 'O', ''], [' ', 'X', null], ['', '', 'o']]", "['X O _', '_ X _', '_ _ O']"})
    void aTicTacToePosition(String pasted) {
        analyse(Game.TICTACTOE, "{'board': " + pasted + "}")
                .expect(200)
                .sameAs(analyse(Game.TICTACTOE, "{'board': ['XO.', '.X.', '..O']}"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"'*.\\n..'", "'2x2x1\\n* 1\\n1 1'", "[['*', 1], [1, 1]]"})
    void aLayout(String pasted) {
        Game.minesweeper("{'layout': " + pasted + "}").play("resign").has("{'layout': ['*1', '11']}");
    }

    @Test
    void theTextBoardOfEitherGame() {
        Game mines = Game.minesweeper("{'preset': 'expert'}");
        String shown = Json.array(mines.play("reveal", 8, 8).board());
        analyse(Game.MINESWEEPER, "{'mines': 99, 'board': " + textOf(mines) + "}")
                .expect(200)
                .sameAs(analyse(Game.MINESWEEPER, "{'mines': 99, 'board': " + shown + "}"));

        Game marks = Game.ticTacToe("{}");
        marks.play("move", 0, 2);
        analyse(Game.TICTACTOE, "{'board': " + textOf(marks) + "}")
                .expect(200)
                .sameAs(analyse(Game.TICTACTOE, "{'board': ['..X', '...', '...']}"));
    }

    @Test
    void aSizeLineMustAgreeWithTheMines() {
        analyse(Game.MINESWEEPER, "{'board': '2x1x1\\nHH', 'mines': 2}").blames("mines");
        Game.creation(Game.MINESWEEPER, "{'layout': '3x1x2\\n*..'}").send().blames("layout");
    }

    @Test
    void aLayoutHasNoHiddenCells() {
        Reply refusal = Game.creation(Game.MINESWEEPER, "{'layout': [['*', 1], [1, null]]}")
                .send();

        assertThat(refusal.blames("layout[1]").string("detail")).contains("null at row 1, column 1");
    }

    private static String textOf(Game game) {
        return new TextNode(game.get("").header("Accept", "text/plain").send().text()).toString();
    }

    private static Reply analyse(String kind, String position) {
        return Request.post("/v1/" + kind + "/analysis").json(position).send();
    }
}

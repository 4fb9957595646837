package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The computer as clients meet it. Its strength has tests of its own. */
@QuarkusTest
class ComputerGameTest {
    private static final String GOING_FIRST =
            "{'opponent': 'computer', 'playAs': 'O', 'rows': 7, 'cols': 7, 'level': 'easy'}";

    @ParameterizedTest
    @ValueSource(strings = {"easy", "medium", "fair", "tough", "hard"})
    void itAnswersInTheSameVersionAndItsMovesAreInTheHistory(String level) {
        Game game = Game.ticTacToe("{'opponent': 'computer', 'level': '" + level + "'}");

        Reply reply = game.play("move", 1, 1).has("{'version': 1, 'moves': 2, 'turn': 'X', 'you': 'X'}");

        Cell answer = Boards.cell(reply.at("lastMove"));
        assertThat(Boards.cells(reply.board(), "O")).containsExactly(answer);
        assertThat(game.history())
                .containsExactly("create", "move 1 1 X, move " + answer.row() + " " + answer.col() + " O");
        game.play("resign").has("{'winner': 'O'}");
        game.at(1).sameAs(reply);
    }

    @Test
    void hardNeverLosesAWholeGame() {
        Game game = Game.ticTacToe("{'opponent': 'computer'}");

        Reply now = game.read();
        while (now.string("status").equals("playing")) {
            now = firstFreeCell(game).send().expect(200);
        }

        now.has("{'status': 'won', 'winner': 'O'}");
    }

    @Test
    void goingFirstItMovesInVersionZeroOfARestartToo() {
        Game game = Game.ticTacToe(GOING_FIRST);

        for (Game each : List.of(game, game.restart())) {
            Reply start = each.at(0).has("{'moves': 1, 'turn': 'O', 'you': 'O'}");
            Cell opening = Boards.cell(start.at("lastMove"));
            assertThat(each.history()).startsWith("create, move " + opening.row() + " " + opening.col() + " X");
            assertThat(start.string("startedAt")).isEqualTo(start.string("createdAt"));
        }
    }

    @Test
    void undoGoesBackToBeforeThePlayersLastMove() {
        Game game = Game.ticTacToe(GOING_FIRST);
        List<String> opening = game.read().board();
        game.post("undo").send().refused(409, "nothing-to-undo");
        List<String> afterOne = firstFreeCell(game).send().board();
        firstFreeCell(game).send();

        assertThat(game.play("undo").has("{'version': 3, 'turn': 'O'}").board()).isEqualTo(afterOne);
        assertThat(game.play("undo").board()).isEqualTo(opening);
        game.post("undo").send().refused(409, "nothing-to-undo");
        game.delete().send().expect(204);
    }

    @Test
    void aRetryGetsTheComputersFirstAnswer() {
        String token = Game.newPlayer();
        Request create = Game.creation(Game.TICTACTOE, GOING_FIRST).as(token).key("create");
        Game game = new Game(Game.TICTACTOE, create.send().expect(201).string("id"), token);

        for (Request request : List.of(
                create,
                firstFreeCell(game).key("move"),
                game.post("undo").key("undo"),
                game.post("restart").key("restart"))) {
            request.send().sameAs(request.send());
        }
        game.read().has("{'version': 3, 'moves': 1}");
    }

    @Test
    void movesThatRaceEachGetAnAnswerToTheBoardThatTheyMet() {
        Game game = Game.ticTacToe("{'opponent': 'computer', 'rows': 15, 'cols': 15}");

        List<Reply> replies = Crowd.of(
                4,
                i -> game.post("move")
                        .json(Json.cell(i / 2 * 14, i % 2 * 14))
                        .sendVerbatim()
                        .expect(200));

        assertThat(replies).extracting(reply -> reply.number("version")).containsExactlyInAnyOrder(1, 2, 3, 4);
        replies.forEach(reply -> reply.sameAs(game.at(reply.number("version"))));
        assertThat(Boards.cells(game.read().board(), "O")).hasSize(4);
    }

    private static Request firstFreeCell(Game game) {
        Cell free = Boards.cells(game.read().board(), ".").get(0);
        return game.post("move").json(Json.cell(free.row(), free.col()));
    }
}

package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.http.picture.BoardPainter;
import io.gridplay.minesweeper.api.MinesweeperTiles;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.tictactoe.api.TicTacToeTiles;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which board and which last move a picture shows. The drawing has tests of its own. */
@QuarkusTest
class PicturesTest {
    private static final BoardPainter MINES = new BoardPainter(new MinesweeperTiles());
    private static final BoardPainter MARKS = new BoardPainter(new TicTacToeTiles());

    @Test
    void twinsThatDifferInHiddenMinesGiveTheSameBytes() {
        Game one = Game.layout("*...", "...*");
        Game other = Game.layout("..*.", "...*");
        assertThat(picture(one, "")).isEqualTo(picture(other, ""));

        for (Game twin : List.of(one, other)) {
            twin.play("reveal", 0, 1).shows(".1..", "....");
            twin.play("flag", 0, 0);
        }
        assertThat(picture(one, "")).isEqualTo(picture(other, ""));

        one.play("resign");
        other.play("resign");
        assertThat(picture(one, "")).isNotEqualTo(picture(other, ""));
        assertThat(picture(one, "?version=2")).isEqualTo(picture(other, "?version=2"));
    }

    @Test
    void eachVersionFramesItsOwnLastMove() {
        Game game = Game.layout("*...", "...*");
        game.play("reveal", 0, 1);
        game.batch("flag", List.of(new Cell(0, 0), new Cell(1, 2))).send().expect(200);
        game.play("resign");
        game.restart();

        assertThat(picture(game, "?version=0")).isEqualTo(MINES.draw(List.of("....", "...."), null));
        assertThat(picture(game, "?version=1")).isEqualTo(MINES.draw(List.of(".1..", "...."), new Cell(0, 1)));
        assertThat(picture(game, "")).isEqualTo(MINES.draw(List.of("F1..", "..!*"), new Cell(1, 2)));
    }

    @Test
    void ticTacToeShowsTheLineAndNoMoveThatWasTakenBack() {
        Game game = Game.ticTacToe("{}");
        for (int col = 0; col < 2; col++) {
            game.play("move", 0, col);
            game.play("move", 1, col);
        }
        game.play("move", 2, 2);
        game.play("undo");
        assertThat(picture(game, "")).isEqualTo(MARKS.draw(List.of("XX.", "OO.", "..."), new Cell(1, 1)));

        game.play("move", 0, 2);
        assertThat(picture(game, "")).isEqualTo(MARKS.draw(List.of("xxx", "OO.", "..."), new Cell(0, 2)));
    }

    @EveryGame
    void itsTagIsTheVersion(String kind) {
        Game game = Game.any(kind);
        Reply first = game.get("/board.png").as(null).send().expect(200);
        assertThat(first.mediaType()).isEqualTo("image/png");
        game.get("/board.png")
                .header("If-None-Match", first.header("ETag"))
                .send()
                .expect(304);

        game.step(0).send().expect(200);
        Reply second = game.get("/board.png")
                .header("If-None-Match", first.header("ETag"))
                .send();
        assertThat(second.expect(200).header("ETag")).isEqualTo("\"1\"");
        game.get("/board.png?version=2").send().refused(404, "not-found");
    }

    private static byte[] picture(Game game, String query) {
        return RestAssured.get(game.path() + "/board.png" + query)
                .then()
                .statusCode(200)
                .extract()
                .asByteArray();
    }
}

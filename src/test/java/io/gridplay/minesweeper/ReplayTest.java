package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.math.BigDecimal;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Replays as clients get them. The format has tests of its own. */
@QuarkusTest
class ReplayTest {
    @Inject
    DataSource database;

    @Test
    void anyoneGetsAFinishedGameWithItsOwnTimeAndMines() {
        Game game = Game.layout("*..", "...");
        game.play("reveal", 1, 1);
        game.play("flag", 0, 0);
        game.get("/replay.rawvf").send().refused(409, "not-finished");
        Reply won = game.play("chord", 1, 1);
        String time = BigDecimal.valueOf(won.number("elapsedMs"), 3).toPlainString();
        game.restart();

        Reply replay = game.get("/replay.rawvf").as(null).send().expect(200);

        assertThat(replay.text())
                .contains("Time: " + time, "Board:\n*00\n000\nEvents:\n0.000 lc 2 2 (24 24)\n", " rc 1 1 (8 8)\n")
                .endsWith(time + " mr 2 2 (24 24)\nwon\n");
        assertThat(replay.header("Content-Disposition")).endsWith(game.id() + ".rawvf\"");
    }

    @Test
    void aGameThatTheFormatCannotHoldIsRefused() {
        Game unstarted = Game.layout("*..");
        unstarted.play("resign");
        Game orthogonal = Game.minesweeper("{'layout': ['*..'], 'cascade': 'orthogonal'}");
        orthogonal.play("reveal", 0, 0);

        unstarted.get("/replay.rawvf").send().refused(409, "not-exportable");
        orthogonal.get("/replay.rawvf").send().refused(409, "not-exportable");
    }

    @Test
    void aSharedBoardDoesNotPassForOnePlayersGame() {
        Game game = Game.minesweeper("{'preset': 'expert', 'shared': true}");
        game.play("reveal", 4, 4);
        game.play("resign");

        assertThat(replayOf(game)).contains("\nMode: Shared\n");
    }

    @Test
    void thePlayerIsNamedUnlessBanned() {
        Game game = Game.layout("*..");
        String player = game.play("reveal", 0, 0).string("players/0/id");
        Sql sql = new Sql(database);
        assertThat(replayOf(game)).doesNotContain("Player:");

        Request.patch("/v1/players/me")
                .as(game.token())
                .json("{'name': 'Zoë'}")
                .send()
                .expect(200);
        assertThat(replayOf(game)).contains("\nPlayer: Zoë\n");

        sql.value("update player set banned = true where id = ?::uuid returning 1", player);
        assertThat(replayOf(game)).doesNotContain("Player:");
    }

    private static String replayOf(Game game) {
        return game.get("/replay.rawvf").as(null).send().expect(200).text();
    }
}

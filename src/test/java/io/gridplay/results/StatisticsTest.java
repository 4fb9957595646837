package io.gridplay.results;

import io.gridplay.testing.Callers;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Winner;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StatisticsTest {
    private static final String NO_GUESS = "{'preset': 'intermediate', 'noGuess': true}";

    private String token;

    @BeforeEach
    void makePlayer() {
        token = Game.newPlayer();
    }

    @Test
    void minesweeperCountsWinsStreaksAndTheBestRankedTime() {
        lose(NO_GUESS);
        Reply ranked = Winner.win(sweeper(NO_GUESS));
        Game hinted = sweeper(NO_GUESS);
        hinted.play("hint");
        Winner.win(hinted);
        lose(NO_GUESS).delete().send().expect(204);
        new FeedReader().catchUp();
        Game custom = sweeper("{'rows': 3, 'cols': 3, 'mines': 8, 'firstClick': 'safe'}");
        custom.play("reveal", 1, 1).has("{'status': 'won'}");
        Game hintedAgain = sweeper(NO_GUESS);
        hintedAgain.play("hint");
        Winner.win(hintedAgain);

        stats(Game.MINESWEEPER).has("""
                {'items': [
                  {'preset': null, 'noGuess': false, 'played': 1, 'won': 1, 'bestMs': null, 'streak': 1, 'bestStreak': 1},
                  {'preset': 'intermediate', 'noGuess': true, 'played': 5, 'won': 3, 'bestMs': %d, 'streak': 1, 'bestStreak': 2}]}
                """.formatted(ranked.number("elapsedMs")));
    }

    @Test
    void deletingOrRestartingAStartedGameLosesIt() {
        Game restarted = sweeper("{'preset': 'expert'}");
        restarted.play("reveal", 0, 0);
        Game deleted = restarted.restart();
        deleted.play("reveal", 0, 0);
        deleted.delete().send().expect(204);

        stats(Game.MINESWEEPER).has("{'items/0/played': 2, 'items/0/won': 0}");
    }

    @Test
    void someGamesDoNotCount() {
        sweeper("{}").play("resign");
        lose("{'preset': 'expert', 'seed': 7}");
        sweeper("{'layout': ['.*']}").play("reveal", 0, 0);
        Game.create(Game.TICTACTOE, "{'opponent': 'computer'}", token).play("resign");
        Game local = Game.create(Game.TICTACTOE, "{}", token);
        local.play("move", 0, 0);
        local.play("resign");
        Game aborted = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        aborted.seatGuest();
        aborted.play("move", 0, 0);
        aborted.play("abort");

        stats(Game.MINESWEEPER).has("{'items': []}");
        stats(Game.TICTACTOE).has("{'items': []}");
    }

    @Test
    void ticTacToeCountsEachSideByBoardAndOpponent() {
        String guest = Game.newPlayer();
        playRemote(guest, 0, 3, 1, 4, 2);
        playRemote(guest, 0, 3, 1, 4, 2);
        playRemote(guest, 0, 1, 2, 4, 3, 5, 7, 6, 8);
        Game computer = Game.create(
                Game.TICTACTOE,
                "{'opponent': 'computer', 'rows': 4, 'cols': 5, 'exact': true, 'level': 'easy'}",
                token);
        computer.play("move", 0, 0);
        computer.play("resign");

        stats(Game.TICTACTOE).has("""
                {'items': [
                  {'rows': 3, 'cols': 3, 'winLength': 3, 'exact': false, 'opponent': 'remote',
                   'played': 3, 'won': 2, 'drawn': 1, 'lost': 0, 'rating': null},
                  {'rows': 4, 'cols': 5, 'winLength': 4, 'exact': true, 'opponent': 'computer',
                   'played': 1, 'won': 0, 'drawn': 0, 'lost': 1, 'rating': null}]}
                """);
        Request.get("/v1/tictactoe/stats?player=" + Callers.idOf(guest))
                .send()
                .has("{'items/0/won': 0, 'items/0/drawn': 1, 'items/0/lost': 2}");
    }

    @EveryGame
    void statisticsAreSomebodys(String kind) {
        String path = "/v1/" + kind + "/stats";
        Request.get(path).send().refused(401, "unauthorized");
        Request.get(path).as(Callers.OPERATOR).send().blames("player");
        Request.get(path + "?player=Ada").send().blames("player");
        Request.get(path + "?player=" + UUID.randomUUID()).send().has("{'items': []}");
    }

    private Game sweeper(String settings) {
        return Game.create(Game.MINESWEEPER, settings, token);
    }

    private Game lose(String settings) {
        Game game = sweeper(settings);
        game.play("reveal", 0, 0);
        game.play("resign");
        return game;
    }

    private void playRemote(String guest, int... cells) {
        Game host = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        host.as(guest).join(host.read().string("invite")).send().expect(200);
        for (int i = 0; i < cells.length; i++) {
            (i % 2 == 0 ? host : host.as(guest)).play("move", cells[i] / 3, cells[i] % 3);
        }
    }

    private Reply stats(String kind) {
        new FeedReader().catchUp();
        return Request.get("/v1/" + kind + "/stats").as(token).send().expect(200);
    }
}

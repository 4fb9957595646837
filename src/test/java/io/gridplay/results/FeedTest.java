package io.gridplay.results;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Server;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FeedTest {
    @Inject
    DataSource database;

    @Inject
    Feed feed;

    @Test
    void aResultSaysWhoWonAndOutlivesItsGame() {
        FeedReader reader = new FeedReader();
        String externalId = "user-" + UUID.randomUUID();
        Game host = Game.create(Game.TICTACTOE, "{'opponent': 'remote', 'playAs': 'O'}", Callers.user(externalId));
        Game guest = host.seatGuest();
        guest.play("move", 0, 0);
        Reply last = host.play("resign");
        Game local = Game.ticTacToe("{}");
        local.play("move", 0, 0);
        local.delete().send().expect(204);

        reader.resultOf(host).has("""
                {'kind': 'tictactoe', 'group': null, 'challengeId': null, 'status': 'won', 'endReason': 'resigned',
                 'finishedAt': '%s', 'elapsedMs': %d, 'players': [
                   {'id': '%s', 'externalId': '%s', 'side': 'O', 'result': 'lost', 'ratingChange': null},
                   {'id': '%s', 'externalId': null, 'side': 'X', 'result': 'won', 'ratingChange': null}]}
                """.formatted(
                        last.string("finishedAt"),
                        last.number("elapsedMs"),
                        Callers.idOf(host.token()),
                        externalId,
                        Callers.idOf(guest.token())));
        reader.resultOf(local).has("{'endReason': 'resigned', 'players/0/side': null, 'players/0/result': null}");
    }

    @Test
    void pagesOfAnySizeGiveTheSameOrder() {
        String cursor = settledEnd();
        List<String> ended = endGames(5);

        List<String> read = new ArrayList<>();
        for (int size : List.of(2, 2, 1, 0)) {
            Reply page = Callers.feed("limit=2&cursor=" + cursor).send();
            assertThat(page.each("gameId")).hasSize(size);
            read.addAll(page.each("gameId"));
            cursor = page.string("nextCursor");
        }

        assertThat(read).isEqualTo(ended);
        assertThat(cursor).isEqualTo(latest());
    }

    @Test
    void aWaitEndsWithTheNextResultOrEmpty() {
        String cursor = settledEnd();
        Callers.feed("wait=1&cursor=" + cursor).send().has("{'items': [], 'nextCursor': '" + cursor + "'}");
        CompletableFuture<Reply> waiting = Server.underTest().sendAsync(Callers.feed("wait=30&cursor=" + cursor));

        List<String> ended = endGames(1);

        assertThat(waiting.join().each("gameId")).isEqualTo(ended);
    }

    @Test
    void aCursorExpiresOnlyOnceAResultAfterItIsGone() {
        String missedOne = settledEnd();
        endGames(1);
        Sql sql = new Sql(database);
        sql.column("update game_result set settled_at = settled_at - interval '31 days' returning 1");
        String hadAll = latest();
        List<String> recent = endGames(2);

        feed.prune();

        Callers.feed("cursor=" + missedOne).send().refused(410, "cursor-expired");
        assertThat(Callers.feed("cursor=" + hadAll).send().each("gameId")).isEqualTo(recent);
        assertThat(Callers.feed("").send().each("gameId")).isEqualTo(recent);
        assertThat(sql.value("select count(*) from game_result where body <> ''"))
                .isEqualTo(2L);
    }

    @Test
    void aCursorFromBeyondARestoreExpiresAlsoWhenItsPositionIsUsedAgain() {
        String beforeBackup = settledEnd();
        endGames(1);
        String beyond = latest();
        new Sql(database).value("""
                with lost as (delete from game_result where position = (select last_position from result_counter))
                update result_counter set last_position = last_position - 1 returning 1
                """);

        Callers.feed("cursor=" + beyond).send().refused(410, "cursor-expired");
        List<String> since = endGames(2);
        Callers.feed("cursor=" + beyond).send().refused(410, "cursor-expired");
        assertThat(Callers.feed("cursor=" + beforeBackup).send().each("gameId")).isEqualTo(since);
    }

    @Test
    void badValuesAreNamed() {
        Callers.feed("cursor=oldest").send().blames("cursor");
        Callers.feed("limit=0").send().blames("limit");
        Callers.feed("wait=soon").send().blames("wait");
    }

    private static String latest() {
        return Callers.feed("cursor=latest").send().string("nextCursor");
    }

    private static String settledEnd() {
        new FeedReader().catchUp();
        return latest();
    }

    /** Returns once they are in the feed. */
    private static List<String> endGames(int count) {
        FeedReader reader = new FeedReader();
        List<Game> games =
                Stream.generate(() -> Game.minesweeper("{}")).limit(count).toList();
        games.forEach(game -> game.play("resign"));
        games.forEach(reader::resultOf);
        return games.stream().map(Game::id).toList();
    }
}

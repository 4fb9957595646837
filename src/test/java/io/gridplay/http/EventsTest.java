package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class EventsTest {
    @Inject
    DataSource database;

    @EveryGame
    void theStreamStartsWithTheCurrentSnapshotAndFollowsEveryChange(String kind) {
        Game game = Game.any(kind);
        Reply current = game.step(0).send();

        try (Watcher watcher = new Watcher(game.as(null))) {
            watcher.awaitVersion(1).sameAs(current.toSpectator());
            Reply moved = game.step(1).send();
            watcher.awaitVersion(2).sameAs(moved.toSpectator());
            Reply resigned = game.play("resign");
            watcher.awaitVersion(3).sameAs(resigned.toSpectator());

            assertThat(watcher.versions()).containsExactly(1, 2, 3);
            assertThat(watcher.lines()).noneMatch(line -> line.startsWith("event"));
            assertThat(watcher.head().mediaType()).isEqualTo("text/event-stream");
            assertThat(watcher.head().header("X-Accel-Buffering")).isEqualTo("no");
        }
    }

    @Test
    void evenTheCreatorWatchesAsASpectator() {
        Game host = Game.ticTacToe("{'opponent': 'remote'}");

        try (Watcher watcher = new Watcher(host)) {
            watcher.awaitVersion(0).has("{'you': null, 'invite': null, 'token': null}");
            host.seatGuest();
            watcher.awaitVersion(1).has("{'you': null, 'status': 'playing'}");
        }
    }

    /** An id ahead of the game is what a client holds after the database was restored. */
    @ParameterizedTest
    @CsvSource({"1,2", "0,1", "9,1"})
    void lastEventIdSkipsOnlyTheSnapshotThatItNames(String lastEventId, int firstEvent) {
        Game game = Game.any(Game.TICTACTOE);
        game.step(0).send();

        try (Watcher watcher = new Watcher(game, game.get("/events").header("Last-Event-ID", lastEventId))) {
            if (firstEvent == 1) {
                watcher.awaitVersion(1);
            }
            game.step(1).send();
            watcher.awaitVersion(2);
            assertThat(watcher.versions()).startsWith(firstEvent);
        }
    }

    @Test
    void versionsOnlyRiseAndEveryWatcherGetsTheLatest() {
        Game game = Game.any(Game.MINESWEEPER);

        List<Watcher> watchers = Crowd.of(8, col -> {
            game.step(col).sendVerbatim().expect(200);
            Watcher joiningMidway = new Watcher(game);
            for (int i = 0; i < 9; i++) {
                game.step(col).key(col + " " + i).sendVerbatim().expect(200);
            }
            return joiningMidway;
        });

        for (Watcher watcher : watchers) {
            watcher.awaitVersion(80).sameAs(game.read().toSpectator());
            assertThat(watcher.versions()).isSorted().doesNotHaveDuplicates();
            watcher.close();
        }
    }

    @Test
    void whatChangesNothingSendsNothing() {
        Game game = Game.any(Game.MINESWEEPER);

        try (Watcher watcher = new Watcher(game)) {
            watcher.awaitVersion(0);
            game.post("chord").json(Json.cell(0, 0)).key("k").send().expect(200);
            game.step(99).send().expect(400);
            game.step(0).send();
            watcher.awaitVersion(1);
            assertThat(watcher.versions()).containsExactly(0, 1);
        }
    }

    @EveryGame
    void theStreamEndsAfterTheSnapshotThatNamesTheNextGame(String kind) {
        Game game = Game.any(kind);

        try (Watcher watcher = new Watcher(game)) {
            Game next = game.restart();
            watcher.awaitVersion(1).has("{'nextGameId': '" + next.id() + "'}");
            watcher.awaitEnd();
        }
        try (Watcher late = new Watcher(game, game.get("/events").header("Last-Event-ID", "0"))) {
            late.awaitEnd();
            assertThat(late.versions()).containsExactly(1);
        }
        game.get("/events").header("Last-Event-ID", "1").send().expect(204);
    }

    @EveryGame
    void theStreamEndsWhenTheGameIsDeleted(String kind) {
        Game game = Game.any(kind);

        try (Watcher watcher = new Watcher(game)) {
            watcher.awaitVersion(0);
            game.delete().send().expect(204);
            watcher.awaitEnd();
        }
        game.get("/events").header("Accept", "text/event-stream").send().refused(404, "not-found");
    }

    /** More games than a sweep checks at a time, deleted as retention does it. */
    @Test
    void changesThatNobodyAnnouncesAreFound() {
        String token = Game.newPlayer();
        List<Game> games = Stream.generate(() -> Game.create(Game.TICTACTOE, "{}", token))
                .limit(210)
                .toList();
        List<Watcher> watchers = games.stream().map(Watcher::new).toList();
        watchers.forEach(watcher -> watcher.awaitVersion(0));

        new Sql(database)
                .column(
                        "delete from game where players = (select players from game where id = ?::uuid) returning id",
                        games.get(0).id());

        watchers.forEach(Watcher::awaitEnd);
    }

    @Test
    void aQuietStreamKeepsGettingComments() {
        try (Watcher watcher = new Watcher(Game.any(Game.TICTACTOE))) {
            watcher.awaitVersion(0);
            await().atMost(Request.PATIENCE)
                    .until(() -> watcher.lines().stream()
                            .dropWhile(line -> !line.startsWith("data:"))
                            .anyMatch(line -> line.startsWith(":")));
        }
    }
}

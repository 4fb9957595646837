package io.gridplay.players;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.testing.Watcher;
import io.gridplay.testing.Winner;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DeletionTest {
    @Inject
    DataSource database;

    @Test
    void soloGamesGoAndGamesWithOthersStayForThem() {
        String token = Game.newPlayer();
        String id = Callers.idOf(token);
        Game solo = Game.create(Game.MINESWEEPER, "{'preset': 'expert'}", token);
        solo.play("reveal", 0, 0);
        solo.play("resign");
        Game waiting = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        Game shared = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        Game guest = shared.seatGuest();
        shared.play("move", 0, 0);

        try (Watcher watcher = new Watcher(shared)) {
            Request.delete("/v1/players/me").as(token).send().expect(204);
            watcher.awaitEnd();
        }

        Callers.me(token).send().refused(401, "unauthorized");
        awaitErased(id);
        solo.as(null).get("").send().expect(404);
        waiting.as(null).get("").send().expect(404);
        guest.read().has("{'endReason': 'resigned', 'winner': 'O', 'players/0/id': '" + id + "'}");
        assertThat(Request.get("/v1/tictactoe/games").as(guest.token()).send().each("id"))
                .containsExactly(guest.id());
        new FeedReader().catchUp();
        Request.get("/v1/tictactoe/stats").as(guest.token()).send().has("{'items/0/won': 1}");
        assertThat(tablesHolding(id)).containsExactlyInAnyOrder("game", "game_result", "player_change");

        String guestId = Callers.idOf(guest.token());
        Callers.delete(guestId).send().expect(204);
        awaitErased(guestId);
        guest.as(null).get("").send().expect(404);
    }

    @Test
    void onlyTheOperatorDeletesABackendsUserWhoThenStartsAfresh() {
        FeedReader feed = new FeedReader();
        String externalId = "user-" + UUID.randomUUID();
        String name = UUID.randomUUID().toString().substring(4);
        String user = Callers.user(externalId);
        String id = Callers.edit(user, "{'name': '" + name + "'}").send().string("id");
        Game game = Game.create(Game.MINESWEEPER, "{'preset': 'intermediate', 'noGuess': true}", user);
        Winner.win(game);
        game.name(name).send().expect(200);
        assertThat(tablesHolding(externalId)).containsExactly("player");
        Request.delete("/v1/players/me").as(user).send().refused(403, "forbidden");

        Callers.delete(id).send().expect(204);

        Callers.delete(id).send().refused(404, "not-found");
        feed.resultOf(game).has("{'players/0/id': '" + id + "', 'players/0/externalId': null}");
        awaitErased(id);
        assertThat(tablesHolding(name)).isEmpty();
        assertThat(tablesHolding(externalId)).isEmpty();
        assertThat(Callers.idOf(user)).isNotEqualTo(id);
    }

    /** Skips the pause between the two passes. */
    private void awaitErased(String id) {
        Sql sql = new Sql(database);
        Eventually.holds(() -> {
            sql.column("update departure set due_at = now() where player = ?::uuid and last_pass returning 1", id);
            assertThat(sql.column("select 1 from player where id = ?::uuid", id))
                    .isEmpty();
        });
    }

    private List<Object> tablesHolding(String text) {
        Sql sql = new Sql(database);
        return sql.column("select tablename::text from pg_tables where schemaname = current_schema()").stream()
                .filter(table -> !sql.column("select 1 from " + table + " t where strpos(t::text, ?) > 0 limit 1", text)
                        .isEmpty())
                .toList();
    }
}

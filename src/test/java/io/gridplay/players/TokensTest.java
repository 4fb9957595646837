package io.gridplay.players;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class TokensTest {
    private static final String PATH = "/v1/players/me/tokens";

    @Inject
    DataSource database;

    private String first;

    @BeforeEach
    void makePlayer() {
        first = Game.newPlayer();
    }

    @Test
    void aSecondTokenIsTheSamePlayerUntilItIsRevoked() {
        Reply second = issue(first, "").expect(201).has("{'expiresAt': null}");
        Game game = Game.create(Game.MINESWEEPER, "{}", first).as(second.string("token"));
        game.step(0).send().expect(200);
        Reply list = Request.get(PATH).as(game.token()).send();
        assertThat(list.each("current")).containsExactly("false", "true");
        assertThat(list.text()).contains(second.string("id")).doesNotContain(first, game.token());

        revoke(Game.newPlayer(), second.string("id")).refused(404, "not-found");
        revoke(first, second.string("id")).expect(204);

        game.step(1).send().refused(401, "unauthorized");
        revoke(first, second.string("id")).refused(404, "not-found");
        game.as(first).step(1).send().expect(200);
    }

    @Test
    void revokingAllSparesTheCallersOwn() {
        String second = issue(first, "").string("token");

        Request.delete(PATH).as(second).send().expect(204);

        Callers.me(first).send().refused(401, "unauthorized");
        assertThat(Request.get(PATH).as(second).send().each("current")).containsExactly("true");
    }

    @Test
    void anExpiredTokenSaysSoAndEndsItsStream() {
        Game game = Game.create(Game.MINESWEEPER, "{}", first);
        Game passing = game.as(issue(first, "{'expiresInSeconds': 3}").string("token"));

        try (Watcher watcher = new Watcher(passing)) {
            watcher.awaitEnd();
        }

        passing.step(0).send().refused(401, "token-expired");
        assertThat(Request.get(PATH).as(first).send().each("current")).containsExactly("true");
    }

    @Test
    void aRevocationEndsItsOwnStreamsOnly() {
        Game game = Game.create(Game.MINESWEEPER, "{}", first);
        Reply second = issue(first, "");
        try (Watcher kept = new Watcher(game);
                Watcher revoked = new Watcher(game.as(second.string("token")))) {
            revoke(first, second.string("id")).expect(204);

            revoked.awaitEnd();
            kept.awaitVersion(game.step(0).send().version());
        }
    }

    @Test
    void aTokenThatExpiresMakesNoOther() {
        issue(issue(first, "{'expiresInSeconds': 600}").string("token"), "{'expiresInSeconds': 1}")
                .refused(403, "forbidden");
        issue(first, "{'expiresInSeconds': 0}").blames("expiresInSeconds");
    }

    @Test
    void aRevokedTokenThatAReplicaStillTakesMakesNoOther() {
        String id = Callers.idOf(first);
        new Sql(database).value("delete from token where player = ?::uuid returning 1", id);

        issue(first, "").refused(401, "unauthorized");
        Request.delete("/v1/players/me").as(first).send().refused(401, "unauthorized");
    }

    @Test
    void aBackendsUserGetsAnHourAndAtMostADay() {
        String user = Callers.newUser();
        String token = issue(user, "").expect(201).string("token");
        issue(user, "{'expiresInSeconds': 86400}").expect(201);
        issue(user, "{'expiresInSeconds': 86401}").blames("expiresInSeconds");

        assertThat(Callers.idOf(token)).isEqualTo(Callers.idOf(user));
        assertThat(Request.get(PATH)
                        .as(user)
                        .send()
                        .at("items")
                        .valueStream()
                        .map(item -> Duration.between(
                                Instant.parse(item.get("createdAt").asText()),
                                Instant.parse(item.get("expiresAt").asText()))))
                .containsExactly(Duration.ofHours(1), Duration.ofDays(1));
    }

    @Test
    void atMost100AreLiveAnd100ExpiredOnesAreKept() {
        Sql sql = new Sql(database);
        String id = Callers.idOf(first);
        sql.column("""
                insert into token (hash, player, expires_at)
                select uuid_send(gen_random_uuid()), ?::uuid, case when n > 97 then now() - interval '1 day' end
                from generate_series(1, 250) n returning 1
                """, id);

        List<Integer> statuses = Crowd.of(4, number -> issue(first, "").status());

        assertThat(statuses).containsExactlyInAnyOrder(201, 201, 409, 409);
        issue(first, "").refused(409, "too-many-tokens");
        assertThat(sql.value("select count(*) from token where player = ?::uuid", id))
                .isEqualTo(200L);
    }

    private static Reply issue(String credential, String body) {
        return Request.post(PATH).as(credential).json(body).sendVerbatim();
    }

    private static Reply revoke(String credential, String id) {
        return Request.delete(PATH + "/" + id).as(credential).send();
    }
}

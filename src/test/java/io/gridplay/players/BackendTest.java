package io.gridplay.players;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Service keys, operator keys and groups. */
@QuarkusTest
class BackendTest {
    @Test
    void anExternalIdIsOnePlayerFromItsFirstUse() {
        String externalId = "chat:" + UUID.randomUUID();
        String user = Callers.user(externalId);

        Reply created = Game.creation(Game.MINESWEEPER, "{}").as(user).keyed().send();

        assertThat(created.expect(201).json().path("token").textValue()).isNull();
        Callers.me(user)
                .send()
                .has("{'id': '%s', 'externalId': '%s', 'name': null, 'bot': false}"
                        .formatted(created.string("players/0/id"), externalId));
        Game.of(created, user).step(0).send().expect(200);
        assertThat(Callers.idOf(Callers.user(externalId.toUpperCase(Locale.ROOT))))
                .isNotEqualTo(Callers.idOf(user));
    }

    @Test
    void racingFirstCallsMakeOnePlayer() {
        String user = Callers.newUser();
        assertThat(Set.copyOf(Crowd.of(20, number -> Callers.idOf(user)))).hasSize(1);
    }

    @Test
    void anExternalIdMayHoldEveryVisibleCharacter() {
        StringBuilder id = new StringBuilder(UUID.randomUUID().toString());
        IntStream.rangeClosed('!', '~').forEach(id::appendCodePoint);
        String longest = id + "x".repeat(260 - id.length());

        Reply me = Callers.me(Callers.user(longest)).sendVerbatim().expect(200);

        assertThat(me.string("externalId")).isEqualTo(longest);
        assertThat(find(URLEncoder.encode(longest, UTF_8)).each("id")).containsExactly(me.string("id"));
        Callers.me(Callers.user(longest + "x")).sendVerbatim().blames("Gridplay-User");
    }

    @Test
    void aServiceKeyNeedsExactlyOneUser() {
        Callers.me(Callers.SERVICE_KEY).sendVerbatim().blames("Gridplay-User");
        Callers.me(Callers.user("")).sendVerbatim().blames("Gridplay-User");
        Callers.me(Callers.user("a"))
                .addHeader("Gridplay-User", "b")
                .sendVerbatim()
                .blames("Gridplay-User");
        assertThat(Callers.me(Callers.user("Ada Lovelace"))
                        .sendVerbatim()
                        .blames("Gridplay-User")
                        .text())
                .doesNotContain("Lovelace");
    }

    @Test
    void theHeadersAreForKeysAlone() {
        String token = Game.newPlayer();
        for (String header : List.of("Gridplay-User", "Gridplay-Group")) {
            Request create = Game.creation(Game.MINESWEEPER, "{}");
            create.copy().as(token).header(header, "x").send().refused(403, "forbidden");
            create.copy().header(header, "x").send().refused(401, "unauthorized");
        }
        Callers.feed("").header("Gridplay-User", "x").send().refused(403, "forbidden");
    }

    @Test
    void almostAKeyIsNoKey() {
        for (String key : List.of(Callers.SERVICE_KEY, Callers.OPERATOR)) {
            Callers.me(key + "x").header("Gridplay-User", "a").send().refused(401, "unauthorized");
            Callers.feed("").as(key.substring(1)).send().refused(401, "unauthorized");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "two words", "12345678901234567890123456789012345678901234567890123456789012345"})
    void aGroupHasOneTo64VisibleCharacters(String group) {
        Callers.me(Callers.inGroup(Callers.newUser(), group)).sendVerbatim().blames("Gridplay-Group");
    }

    @EveryGame
    void aGameAndItsRestartsStayInTheirGroupWhichOnlyTheFeedShows(String kind) {
        FeedReader feed = new FeedReader();
        String group = Callers.newGroup();
        String user = Callers.newUser();
        Game first = Game.create(kind, "{}", Callers.inGroup(user, group));

        Game second = first.as(user).restart();

        assertThat(second.play("resign").text() + first.read().text()).doesNotContain(group);
        feed.resultOf(first).has("{'group': '" + group + "'}");
        feed.resultOf(second).has("{'group': '" + group + "'}");
    }

    @Test
    void theOperatorPagesThroughAllPlayers() {
        List<String> made = Stream.generate(() -> Callers.idOf(Callers.newUser()))
                .limit(3)
                .sorted()
                .toList();
        Reply two =
                Request.get("/v1/admin/players?limit=2").as(Callers.OPERATOR).send();
        Reply one =
                Request.get("/v1/admin/players?limit=1").as(Callers.OPERATOR).send();

        Reply next = Request.get("/v1/admin/players?limit=1&cursor=" + one.string("nextCursor"))
                .as(Callers.OPERATOR)
                .send();

        assertThat(two.each("id")).containsExactly(one.string("items/0/id"), next.string("items/0/id"));
        assertThat(two.string("items/1/id")).isLessThanOrEqualTo(made.get(1));
        find("nobody").has("{'items': [], 'nextCursor': null}");
        find("").blames("externalId");
    }

    private static Reply find(String externalId) {
        return Request.get("/v1/admin/players?externalId=" + externalId)
                .as(Callers.OPERATOR)
                .sendVerbatim();
    }
}

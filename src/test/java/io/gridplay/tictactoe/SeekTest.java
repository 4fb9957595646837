package io.gridplay.tictactoe;

import static io.gridplay.tictactoe.Pair.seek;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.FeedReader;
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
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class SeekTest {
    @Inject
    DataSource database;

    private final String clock = Pair.ownClock();
    private final String wanted = "{" + clock + "}";
    private String ann;
    private String bob;

    @BeforeEach
    void makeTwoPlayers() {
        ann = Game.newPlayer();
        bob = Game.newPlayer();
    }

    @Test
    void aSeekWaitsWithNoSideAndItsWatcherSeesThePairing() {
        Reply created = seek(wanted, ann).send().has("""
                {'status': 'waiting', 'invite': null, 'you': null, 'yours': true, 'settings/playAs': null,
                 'players/0/side': null, 'rated': false}""");
        Game game = Game.of(created, ann);
        assertThat(Duration.between(time(created, "createdAt"), time(created, "deadline")))
                .isEqualTo(Duration.ofMinutes(2));
        game.as(bob).join("guess").send().refused(403, "forbidden");

        try (Watcher watcher = new Watcher(game)) {
            Reply paired = seek(wanted, bob).send().expect(200).has("{'id': '" + game.id() + "', 'turn': 'X'}");

            Reply seen = watcher.awaitVersion(1).has("{'status': 'playing'}");
            assertThat(List.of(game.read().string("you"), paired.string("you")))
                    .containsExactly(seen.string("players/0/side"), seen.string("players/1/side"))
                    .containsExactlyInAnyOrder("X", "O");
        }
        game.at(0).sameAs(new Reply(200, created.headers(), created.text()));
    }

    @Test
    void seekingTheSameAgainExtendsNothingAndNobodyMeetsThemselves() {
        Reply first = seek(wanted, ann).send().expect(201);

        Reply again = seek("{'waitSeconds': 900, " + clock + "}", ann).send().expect(200);

        assertThat(again.text()).isEqualTo(first.text());
        seek("{'ratingGap': 500, " + clock + "}", ann).send().expect(201);
    }

    @Test
    void onlyTheSameBoardClockAndRatedMeet() {
        seek(wanted, ann).send().expect(201);

        for (String other : List.of("'rows': 4", "'cols': 4", "'exact': true", "'rated': true")) {
            seek("{" + other + ", " + clock + "}", bob).send().expect(201);
        }
        seek("{" + Pair.ownClock() + "}", bob).send().expect(201);

        seek("{'rows': 5, " + clock + "}", bob).send().refused(409, "too-many-seeks");
        seek("{'winLength': 3, 'rated': false, " + clock + "}", bob).send().expect(200);
    }

    @Test
    void theNearestRatingThatBothGapsAllowIsTaken() {
        String low = waitAt(1400, 150);
        waitAt(1590, 50);
        String high = waitAt(1700, 250);

        seekAt(1530, 100).expect(201).has("{'status': 'waiting'}");
        seekAt(1900, 100).expect(201);

        seekAt(1429, null).has("{'id': '" + low + "'}");
        seekAt(1646, null).has("{'id': '" + high + "'}");
    }

    @Test
    void aRetryGetsItsFirstReplyWhateverHasHappenedSince() {
        Request waits = seek(wanted, ann).keyed();
        Request repeats = seek(wanted, ann).keyed();
        Request pairs = seek(wanted, bob).key("k");
        List<Reply> first = Stream.of(waits, repeats, pairs).map(Request::send).toList();
        Game.of(first.get(0), ann).play("abort");

        waits.send().sameAs(first.get(0));
        repeats.send().sameAs(first.get(1));
        pairs.send().sameAs(first.get(2));

        seek("{'rows': 4, " + clock + "}", bob).key("k").send().refused(422, "key-reused");
    }

    @Test
    void aSeekThatWasWithdrawnDeletedOrRanOutPairsWithNobody() {
        Game aborted = Game.of(seek(wanted, ann).send(), ann);
        aborted.play("abort").has("{'status': 'draw', 'endReason': 'aborted'}");
        Game.of(seek(wanted, bob).send(), bob).delete().send().expect(204);
        Game expiring = Game.of(seek("{'waitSeconds': 1, " + clock + "}", ann).send(), ann);
        try (Watcher watcher = new Watcher(expiring)) {
            watcher.awaitVersion(1).has("{'endReason': 'aborted', 'deadline': null}");
        }

        seek(wanted, bob).send().expect(201);

        await().until(() -> new Sql(database)
                .column("select 1 from tictactoe_seek where game_id in (?::uuid, ?::uuid)", aborted.id(), expiring.id())
                .isEmpty());
    }

    @Test
    void aWithdrawalThatRacesAPairingLeavesNobodyInTwoGames() {
        for (int round = 0; round < 20; round++) {
            Game game = Game.of(seek(wanted, ann).sendVerbatim(), ann);
            List<Request> racing = List.of(seek(wanted, bob), game.delete());

            List<Reply> replies = Crowd.of(2, i -> racing.get(i).sendVerbatim());

            assertThat(replies.get(0).status() + " " + replies.get(1).status()).isIn("200 409", "201 204");
            new Game(Game.TICTACTOE, replies.get(0).string("id"), bob).play("abort");
        }
    }

    @Test
    void theLobbyShowsWaitingSeeksWhichCanBeTakenUpAsTheyStand() {
        String older = seek(wanted, ann).send().string("players/0/id");
        Reply newer = seek("{'rows': 15, 'cols': 15, 'exact': true, 'rated': true, " + clock + "}", bob)
                .send();

        Reply page = Request.get("/v1/tictactoe/seeks?limit=1").send().has("""
                {'items/0/playerId': %s, 'items/0/createdAt': %s, 'items/0/rating': 1500.0, 'items/0/name': null,
                 'items/0/rated': true}""".formatted(
                        newer.at("players/0/id"), newer.at("createdAt")));
        assertThat(Request.get("/v1/tictactoe/seeks?limit=1&cursor=" + page.string("nextCursor"))
                        .send()
                        .each("playerId"))
                .containsExactly(older);

        JsonNode settings = page.at("items/0/settings");
        seek(settings.toString().replaceFirst("\\{", "{'rated': true, "), ann)
                .send()
                .expect(200);
        assertThat(Request.get("/v1/tictactoe/seeks?limit=1").send().each("playerId"))
                .containsExactly(older);
    }

    @Test
    void seeksMeetAndShowOnlyWithinTheirGroup() {
        String group = Callers.newGroup();
        String first = Callers.inGroup(Callers.newUser(), group);
        String second = Callers.inGroup(Callers.newUser(), group);
        String outsider = Callers.inGroup(Callers.newUser(), Callers.newGroup());
        seek(wanted, ann).send().expect(201);
        seek(wanted, outsider).send().expect(201);
        Game game = Game.of(seek(wanted, first).send(), first);

        assertThat(lobby(second)).containsExactly(Callers.idOf(first));
        assertThat(lobby(null)).contains(Callers.idOf(ann)).doesNotContain(Callers.idOf(first));

        FeedReader feed = new FeedReader();
        seek(wanted, second).send().has("{'id': '" + game.id() + "'}");
        game.play("abort");
        feed.resultOf(game).has("{'group': '" + group + "', 'players/0/result': null}");
    }

    @Test
    void botsMeetOnlyEachOtherEvenIfMarkedWhileTheyWait() {
        String id = seek(wanted, ann).send().string("id");
        Callers.edit(ann, "{'name': 'Ann', 'bot': true}").send().expect(200);
        String bot = Game.newPlayer();
        Callers.edit(bot, "{'bot': true}").send().expect(200);

        seek(wanted, bob).send().expect(201);

        assertThat(lobby(null)).doesNotContain(Callers.idOf(ann));
        Request.get("/v1/tictactoe/seeks?bots=true").send().has("{'items/0/name': 'Ann'}");
        seek(wanted, bot).send().has("{'id': '" + id + "'}");
    }

    @Test
    void aBannedPlayersSeekIsGoneAtOnceAndThenAborted() {
        Game game = Game.of(seek(wanted, ann).send(), ann);

        Callers.moderate(Callers.idOf(ann), "{'banned': true}").send().expect(200);

        assertThat(lobby(null)).doesNotContain(Callers.idOf(ann));
        seek(wanted, bob).send().expect(201);
        seek(wanted, ann).send().refused(403, "banned");
        Eventually.holds(() -> game.read().has("{'endReason': 'aborted'}"));
    }

    @Test
    void aSeekNeedsATokenAndHasAClockByDefault() {
        seek("{}", null).send().refused(401, "unauthorized");
        Reply created = seek("{'rows': 24, 'cols': 23}", ann)
                .send()
                .has("{'settings/clock/initialSeconds': 300, 'settings/clock/incrementSeconds': 3}");
        Game.of(created, ann).play("abort");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'waitSeconds': 3601}            | waitSeconds          | 1 to 3600
            {'ratingGap': -1}                | ratingGap            | 0 to 100000
            {'rows': 26}                     | rows                 | 3 to 25
            {'winLength': 4}                 | winLength            | 3 to 3
            {'clock': {'secondsPerMove': 0}} | clock.secondsPerMove | 1 to 1209600
            {'playAs': 'X'}                  | playAs               | unknown
            """)
    void aBadSeekIsRefusedWithItsMemberAndRange(String body, String field, String words) {
        assertThat(seek(body, ann).send().blames(field).string("detail")).contains(words);
    }

    private static List<String> lobby(String credential) {
        return Request.get("/v1/tictactoe/seeks").as(credential).send().each("playerId");
    }

    private String waitAt(int rating, int gap) {
        return seekAt(rating, gap).expect(201).string("id");
    }

    private Reply seekAt(int rating, Integer gap) {
        Reply player = Request.post("/v1/players").send();
        new Sql(database)
                .value(
                        "insert into tictactoe_rating values (?, ?, 200, 0.06, now(), null, 1, '3x3/3') returning 1",
                        UUID.fromString(player.string("id")),
                        rating);
        return seek("{'ratingGap': " + gap + ", " + clock + "}", player.string("token"))
                .send();
    }

    private static Instant time(Reply game, String member) {
        return Instant.parse(game.string(member));
    }
}

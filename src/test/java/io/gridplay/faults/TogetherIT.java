package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.sql.Connection;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Challenges and shared boards, with crowds on both replicas. */
class TogetherIT extends TwoReplicas {
    private static final String UNFINISHED =
            "select count(*)::integer from game where challenge_id = ?::uuid and finished_at is null";

    @Test
    void racingCallsGiveOneAttempt() throws Exception {
        Challenge challenge = make("{}");
        String player = client.newPlayer();

        List<Reply> replies = Crowd.of(50, call -> client.send(challenge.attempt(player)));

        assertThat(replies.stream().map(reply -> reply.string("id")).distinct()).hasSize(1);
        assertThat(database.number(UNFINISHED, challenge.id())).isEqualTo(1);
        client.send(challenge.get("")).has("{'attempts': 1}");
    }

    @Test
    void replicasThatAreFirstAskedAtOnceAgreeOnTheDailyBoard() throws Exception {
        for (int round = 0; round < 5; round++) {
            database.execute("delete from minesweeper_challenge where day is not null");

            List<Reply> replies = Crowd.of(
                    10,
                    call -> client.send(Request.get(Challenge.PATH + "/daily")).expect(200));

            // By day, since midnight may come in between.
            assertThat(replies.stream()
                            .collect(Collectors.groupingBy(reply -> reply.string("name")))
                            .values())
                    .allSatisfy(sameDay -> assertThat(
                                    sameDay.stream().map(Reply::text).distinct())
                            .hasSize(1));
        }
    }

    @Test
    void racingJoinersFillTheSeatsAndEveryClickIsStoredOnceWithItsPlayer() throws Exception {
        Game host = client.create(
                Game.creation(Game.MINESWEEPER, "{'rows': 100, 'cols': 4, 'mines': 9, 'shared': true}"),
                client.newPlayer());
        String invite = client.send(host.get("")).string("invite");
        List<Game> joiners = Crowd.of(150, joiner -> host.as(client.newPlayer()));

        List<Reply> joins =
                Crowd.of(150, joiner -> client.send(joiners.get(joiner).join(invite)));

        List<Game> seated = new ArrayList<>(List.of(host));
        for (int joiner = 0; joiner < joins.size(); joiner++) {
            if (joins.get(joiner).status() == 200) {
                seated.add(joiners.get(joiner));
            } else {
                joins.get(joiner).refused(409, "seat-taken");
            }
        }
        assertThat(seated).hasSize(100);

        List<List<String>> confirmed = Crowd.of(100, row -> clickAlong(seated.get(row), row));

        assertThat(client.history(host).stream().skip(100).map(version -> {
                    JsonNode action = version.at("/actions/0");
                    return describe(
                            version.get("version").asInt(),
                            version.get("by").asText(),
                            action.get("row").asInt(),
                            action.get("col").asInt());
                }))
                .containsExactlyInAnyOrderElementsOf(
                        confirmed.stream().flatMap(List::stream).toList());
    }

    /** Whatever moment the kill picks, a move that was sent after the layout came out is refused. */
    @Test
    void noAttemptMovesOnceACloseThatWasKilledHasUnsealedAnything() throws Exception {
        Challenge challenge = make("{'preset': 'expert'}");
        List<Game> games = attempts(challenge, 1000);
        Game last = games.stream().max(Comparator.comparing(Game::id)).orElseThrow();
        Client onB = new Client(b);

        try (Connection holder = database.connect()) {
            // The close gets stuck on this game, so the kill comes in the middle of it.
            holder.setAutoCommit(false);
            holder.createStatement().execute("select from game where id = '" + last.id() + "' for update");
            CompletableFuture<Reply> closing = a.sendAsync(challenge.close());
            Eventually.holds(() ->
                    assertThat(database.number(UNFINISHED, challenge.id())).isEqualTo(1));
            a.kill();
            assertThat(closing.handle((reply, lost) -> lost != null || reply.status() == 503)
                            .join())
                    .isTrue();

            b.send(challenge.get("")).expectUnavailable();
            b.send(games.get(0).as(null).get("")).expectUnavailable();
            onB.send(challenge.attempt(onB.newPlayer())).refused(409, "not-open");
        } finally {
            a.startAgain();
        }

        assertThat(onB.send(challenge.get("")).at("layout")).hasSize(16);
        assertThat(database.number(UNFINISHED, challenge.id())).isZero();
        client.send(last.post("flag", 0, 0)).refused(409, "game-over");
        expectAllTimedOutOnce(challenge, games.size());
    }

    @Test
    void attemptsThatRaceTheCloseAreEndedByItOrRefused() throws Exception {
        Challenge challenge = make("{}");
        List<String> players = Crowd.of(40, player -> client.newPlayer());

        List<Reply> replies = Crowd.of(
                40, call -> client.send(call == 20 ? challenge.close() : challenge.attempt(players.get(call))));

        assertThat(database.number(UNFINISHED, challenge.id())).isZero();
        assertThat(replies).extracting(Reply::status).isSubsetOf(200, 201, 409);
        expectAllTimedOutOnce(challenge, replies.get(20).number("attempts"));
    }

    @Test
    void theSweepAtTheCloseSurvivesAKill() throws Exception {
        Instant closesAt = Instant.now().plusSeconds(30);
        Challenge challenge = make("{'closesAt': '" + closesAt + "'}");
        String player = client.newPlayer();
        Game spared = Game.of(client.send(challenge.attempt(player).keyed()), player);
        // With no alarm no sweep ends this one, so it shows what a late move meets by itself.
        database.execute("delete from game_alarm where game_id = '" + spared.id() + "'");
        int attempts = 1 + attempts(challenge, 600).size();

        await().atMost(Request.PATIENCE)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> database.number(UNFINISHED, challenge.id()) < attempts);
        a.kill();
        b.kill();
        a.startAgain();
        b.startAgain();

        Eventually.holds(
                () -> assertThat(database.number(UNFINISHED, challenge.id())).isEqualTo(1));
        client.send(spared.post("flag", 0, 0)).refused(409, "game-over");
        expectAllTimedOutOnce(challenge, attempts);
    }

    private void expectAllTimedOutOnce(Challenge challenge, int attempts) throws Exception {
        List<String> statuses = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            Reply page = client.send(challenge.get("/results?limit=100&cursor=" + cursor))
                    .expect(200);
            statuses.addAll(page.each("status"));
            cursor = page.string("nextCursor");
        }
        assertThat(statuses).isEqualTo(Collections.nCopies(attempts, "lost"));
        assertThat(database.number(
                        "select count(*)::integer from game where challenge_id = ?::uuid and version = 1",
                        challenge.id()))
                .isEqualTo(attempts);
    }

    private List<String> clickAlong(Game game, int row) throws InterruptedException {
        String player = client.send(Callers.me(game.token())).string("id");
        List<String> confirmed = new ArrayList<>();
        for (int col = 0; col < 4; col++) {
            confirmed.add(
                    describe(client.send(game.post("flag", row, col).keyed()).version(), player, row, col));
        }
        return confirmed;
    }

    private static String describe(int version, String player, int row, int col) {
        return version + " " + player + " " + row + " " + col;
    }

    /** As many as there is time for before it closes, up to this count. */
    private List<Game> attempts(Challenge challenge, int count) {
        return Crowd.of(10, thread -> {
                    List<Game> games = new ArrayList<>();
                    while (games.size() < count / 10) {
                        String player = client.newPlayer();
                        Reply begun = client.send(challenge.attempt(player).keyed());
                        if (begun.status() == 409) {
                            break;
                        }
                        games.add(Game.of(begun, player));
                    }
                    return games;
                })
                .stream()
                .flatMap(List::stream)
                .toList();
    }

    private Challenge make(String members) throws InterruptedException {
        String maker = client.newPlayer();
        return new Challenge(
                client.send(Challenge.creation(members, maker).keyed())
                        .expect(201)
                        .string("id"),
                maker);
    }
}

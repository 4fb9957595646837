package io.gridplay.faults;

import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Nothing is broken: the replicas only race each other, and each has a stale cache. */
class RaceIT extends TwoReplicas {
    @Test
    void replicasThatStartAtOnceMigrateOnce() throws Exception {
        assertThat(database.column("select version from flyway_schema_history"))
                .contains("1")
                .doesNotHaveDuplicates();
        assertThat(new Client(b).send(flag(new Client(a).create(), 0).keyed()).version())
                .isEqualTo(1);
    }

    @Test
    void sixteenClientsOnOneGameHaveAll160MovesStored() throws Exception {
        Ledger ledger = new Ledger(client.create());
        Crowd.of(16, number -> {
            for (int move = 0; move < 10; move++) {
                ledger.play(new Client(replica(number)), number * 10 + move);
            }
            return number;
        });
        assertThat(database.versionOf(ledger.game)).isEqualTo(160);
        ledger.audit(client);
    }

    @Test
    void movesWithoutKeysAreNeverRefusedForTheRaceAlone() throws Exception {
        Game game = client.create();
        List<Integer> versions =
                Crowd.of(32, number -> replica(number).send(flag(game, number)).version());
        assertThat(versions)
                .containsExactlyInAnyOrderElementsOf(
                        IntStream.rangeClosed(1, 32).boxed().toList());
        assertThat(client.send(game.get("")).expect(200).cells()).startsWith("F".repeat(32) + ".");
    }

    @Test
    void of117JoinersTenGetTheTenSeats() throws Exception {
        List<Game> games = new ArrayList<>();
        List<String> invites = new ArrayList<>();
        for (int i = 0; i < 10; i++) {
            games.add(client.create(remoteGame(), client.newPlayer()));
            invites.add(inviteOf(games.get(i)));
        }
        List<Game> joiners = Crowd.of(117, number -> games.get(number % 10).as(client.newPlayer()));

        List<Reply> replies = Crowd.of(
                117,
                number -> new Client(replica(number / 10))
                        .send(joiners.get(number).join(invites.get(number % 10))));

        List<Game> seated = new ArrayList<>();
        for (int number = 0; number < 117; number++) {
            Reply reply = replies.get(number);
            if (reply.status() == 200) {
                seated.add(joiners.get(number));
            } else {
                reply.refused(409, "seat-taken");
            }
            assertThat(client.send(joiners.get(number).get(""))
                            .expect(200)
                            .json()
                            .hasNonNull("you"))
                    .isEqualTo(reply.status() == 200);
        }
        assertThat(seated).hasSize(10).extracting(Game::id).doesNotHaveDuplicates();
    }

    @Test
    void oneKeySentToBothReplicasAtOnceCountsOnce() throws Exception {
        String token = client.newPlayer();
        for (int round = 0; round < 10; round++) {
            JsonNode created = sameReplyToAll(Requests.newBoard().as(token).keyed(), 201);
            Game game = new Game("minesweeper", created.get("id").asText(), token);
            sameReplyToAll(game.post("reveal", 8, 8).keyed(), 200);
            sameReplyToAll(flag(game, 0).keyed(), 200);
            sameReplyToAll(game.post("restart").keyed(), 201);
            assertThat(database.versionOf(game)).isEqualTo(3);
        }
        assertThat(client.send(Request.get("/v1/minesweeper/games?limit=100").as(token))
                        .expect(200)
                        .at("items"))
                .hasSize(20);
    }

    @Test
    void ofCommandsOnOneVersionOnlyOneMatches() throws Exception {
        Game game = client.create();
        for (int version = 0; version < 10; version++) {
            String tag = "\"" + version + "\"";
            List<Integer> statuses = Crowd.of(
                    8,
                    number -> new Client(replica(number))
                            .send(flag(game, number).header("If-Match", tag).keyed())
                            .status());
            assertThat(statuses).containsOnly(200, 412).containsOnlyOnce(200);
        }
    }

    @Test
    void turnsThatAlternateBetweenReplicasAreNeverJudgedOnAStaleCache() throws Exception {
        Game x = new Client(a).create(remoteGame(), client.newPlayer());
        Game o = x.as(client.newPlayer());
        int version = b.send(o.join(inviteOf(x))).version();
        // By its cache, each replica would say "not started", "not your turn" or "cell taken".
        for (int round = 0; round < 10; round++) {
            assertThat(a.send(x.post("move", 0, 0)).version()).isEqualTo(++version);
            assertThat(b.send(x.post("undo")).version()).isEqualTo(++version);
            assertThat(a.send(o.post("undo")).version()).isEqualTo(++version);
            assertThat(b.send(x.post("move", 0, 0)).version()).isEqualTo(++version);
            assertThat(a.send(o.post("move", 1, 1)).version()).isEqualTo(++version);
            assertThat(b.send(o.post("undo")).version()).isEqualTo(++version);
            assertThat(a.send(x.post("undo")).version()).isEqualTo(++version);
            assertThat(b.send(x.post("undo")).version()).isEqualTo(++version);
            assertThat(a.send(o.post("undo")).version()).isEqualTo(++version);
            assertThat(b.send(x.get("")).expect(200).cells()).isEqualTo(".".repeat(9));
        }
        a.send(x.post("resign")).expect(200);
        b.send(x.post("move", 0, 0)).refused(409, "game-over");
    }

    @Test
    void aMoveIsNeverIgnoredOrAReadAnsweredFromAStaleCache() throws Exception {
        Game game = client.create();
        for (int version = 0; version < 40; version += 2) {
            // By its cache, the cell has that mark already.
            assertThat(a.send(game.flag(0, 0, "flag")).version()).isEqualTo(version + 1);
            assertThat(b.send(game.flag(0, 0, "none")).version()).isEqualTo(version + 2);
        }
        assertThat(a.send(game.get("").header("If-None-Match", "\"39\"")).version())
                .isEqualTo(40);
        b.send(game.delete()).expect(204);
        a.send(flag(game, 0)).expect(404);
    }

    private static Request remoteGame() {
        return Game.creation(Game.TICTACTOE, "{'opponent': 'remote'}");
    }

    private String inviteOf(Game game) throws InterruptedException {
        return new Client(a).send(game.get("")).expect(200).string("invite");
    }

    private JsonNode sameReplyToAll(Request request, int status) {
        List<JsonNode> replies = Crowd.of(
                8,
                number ->
                        new Client(replica(number)).send(request).expect(status).json());
        assertThat(Set.copyOf(replies)).hasSize(1);
        return replies.get(0);
    }

    private Replica replica(int number) {
        return number % 2 == 0 ? a : b;
    }
}

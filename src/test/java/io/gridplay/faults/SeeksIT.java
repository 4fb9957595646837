package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.tictactoe.rating.ExpectedRatings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Pairing and ratings on a primary with a synchronous standby. The last test uses up the primary. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class SeeksIT extends TwoReplicas {
    private static final int SEEKERS = 1000;
    private static final int THREADS = 100;

    private Postgres standby;

    @Override
    IntStream databasePorts() throws Exception {
        standby = database.addSynchronousStandby(logs.resolve("standby.log"));
        return IntStream.of(database.port, standby.port);
    }

    @AfterAll
    void removeStandby() throws Exception {
        standby.remove();
    }

    @Test
    @Order(1)
    void aThousandRacingSeekersMake500GamesThoughAReplicaIsKilled() throws Exception {
        List<List<String>> tokens = Crowd.of(THREADS, thread -> newPlayers(SEEKERS / THREADS));
        AtomicInteger answered = new AtomicInteger();
        Map<String, Reply> replies = new ConcurrentHashMap<>();

        Crowd.of(THREADS, thread -> {
            for (String token : tokens.get(thread)) {
                replies.put(
                        token, client.send(seek("{'waitSeconds': 3600, 'clock': {'secondsPerMove': 3600}}", token)));
                if (answered.incrementAndGet() == SEEKERS / 3) {
                    a.kill();
                }
            }
            return true;
        });
        a.startAgain();

        assertThat(client.failures).isNotEmpty();
        assertThat(replies.values()).filteredOn(reply -> reply.status() == 201).hasSize(SEEKERS / 2);
        assertThat(replies.values().stream()
                        .filter(reply -> reply.status() == 200)
                        .map(reply -> reply.string("id")))
                .hasSize(SEEKERS / 2)
                .doesNotHaveDuplicates();
        assertThat(database.column("select status from game"))
                .hasSize(SEEKERS / 2)
                .containsOnly("playing");
        assertThat(database.column("select unnest(players) from game"))
                .hasSize(SEEKERS)
                .doesNotHaveDuplicates();
        assertThat(database.number("select count(*) from tictactoe_seek")).isZero();
    }

    @Test
    @Order(2)
    void eachRatedGameCountsOnceInTheFeedsOrderThroughAKillAndAFailover() throws Exception {
        int tables = 6;
        int rounds = 40;
        List<String> players = newPlayers(8);
        AtomicInteger ended = new AtomicInteger();

        Crowd.of(tables + 1, table -> {
            if (table == tables) {
                breakThings(ended);
                return true;
            }
            SplittableRandom random = new SplittableRandom(table);
            for (int round = 0; round < rounds; round++) {
                // A clock for each table, so that players meet as planned while they sit at several.
                String body = "{'rated': true, 'clock': {'secondsPerMove': " + (1000 + table) + "}}";
                int[] two = random.ints(0, players.size()).distinct().limit(2).toArray();
                Game game = Game.of(client.send(seek(body, players.get(two[0]))), players.get(two[0]));
                client.send(seek(body, players.get(two[1]))).expect(200);
                client.send(game.post("resign").keyed()).expect(200);
                ended.incrementAndGet();
            }
            return true;
        });

        await("the last result").until(() -> standby.number("select count(*) from unsettled_result") == 0);
        List<String> feed = standby.column("select body from game_result where position > 0 order by position");
        assertThat(feed).hasSize(tables * rounds);
        ExpectedRatings expected = new ExpectedRatings();
        for (String result : feed) {
            JsonNode seats = Json.parse(result).get("players");
            expected.addWin(seats.at("/1/id").asText(), seats.at("/0/id").asText());
        }
        JsonNode ratings = client.send(Request.get("/v1/tictactoe/ratings")).at("items");
        assertThat(ratings)
                .hasSize(players.size())
                .allSatisfy(item -> assertThat(item.get("rating").asDouble())
                        .isCloseTo(expected.of(item.get("playerId").asText()), within(0.006)));
        assertThat(ratings.valueStream()
                        .mapToInt(item -> item.get("played").asInt())
                        .sum())
                .isEqualTo(2 * feed.size());
    }

    private void breakThings(AtomicInteger ended) throws Exception {
        await("some games").until(() -> ended.get() >= 40);
        b.kill();
        await("more games").until(() -> ended.get() >= 80);
        // The primary gets ahead, with commits that the standby will never have.
        standby.crash();
        await("a commit that waits")
                .until(() -> database.number("select count(*) from pg_stat_activity where wait_event = 'SyncRep'") > 0);
        database.crash();
        standby.start();
        standby.run("pg_ctl", "promote", "--wait");
        b.startAgain();
    }

    private List<String> newPlayers(int count) throws InterruptedException {
        List<String> tokens = new ArrayList<>();
        while (tokens.size() < count) {
            tokens.add(client.newPlayer());
        }
        return tokens;
    }

    private static Request seek(String body, String token) {
        return Request.post("/v1/tictactoe/seeks").json(body).as(token).keyed();
    }
}

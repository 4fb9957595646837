package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Rated games whose clocks run out while replicas race, die or lose their database. */
class ClocksIT extends TwoReplicas {
    /** X is to move, and the clocks run. */
    private record Running(Game x, Instant deadline) {}

    @Test
    void aMoveThatRacesItsDeadlineOnBothReplicasGivesOneOutcome() throws Exception {
        List<Running> games = Crowd.of(24, number -> start(client, 3 + number % 20, 6 + number / 20));

        List<Boolean> moved = Crowd.of(games.size(), number -> {
            Running game = games.get(number);
            // From well before the deadline to well after it, and densest around it.
            long offset = (long) Math.pow(number - games.size() / 2, 3);
            Thread.sleep(
                    Math.max(0, Duration.between(Instant.now(), game.deadline()).toMillis() + offset));
            List<Reply> replies = Crowd.of(
                    2,
                    i -> new Client(i == 0 ? a : b)
                            .send(game.x().post("move", 2, i).keyed()));
            return replies.stream().anyMatch(reply -> reply.status() == 200);
        });

        for (int number = 0; number < games.size(); number++) {
            Game game = games.get(number).x();
            JsonNode result = awaitResult(game);
            Reply end = client.send(game.get(""));
            end.has(moved.get(number) ? "{'moves': 3, 'version': 5}" : "{'moves': 2, 'version': 4}");
            assertThat(result.get("endReason")).isEqualTo(end.at("endReason"));
            if (moved.get(number)) {
                assertThat(Instant.parse(client.history(game).get(4).get("at").asText()))
                        .isBefore(games.get(number).deadline());
            }
        }
        assertThat(moved).contains(true, false);
    }

    @Test
    void aTimeoutReachesWatchersAndTheFeedAfterTheReplicaThatMadeTheGameIsGone() throws Exception {
        Game game = start(new Client(a), 24, 3).x();
        try (EventSource watcher = new EventSource(game, b)) {
            a.kill();

            watcher.awaitVersion(4);
            JsonNode result = awaitResult(game);

            assertThat(result.get("endReason").asText()).isEqualTo("timeout");
            assertThat(result.findValuesAsText("ratingChange")).containsExactlyInAnyOrder("162.31", "-162.31");
        } finally {
            a.startAgain();
        }
    }

    @Test
    void aDatabaseFrozenForMostOfATurnAbortsTheGameAndMovesNoRating() throws Exception {
        Game thawedInTime = start(client, 25, 10).x();
        Game dueWhileFrozen = start(client, 25, 5).x();

        database.freeze();
        Thread.sleep(7000);
        database.thaw();

        for (Game game : List.of(dueWhileFrozen, thawedInTime)) {
            assertThat(awaitResult(game).findValues("ratingChange")).isEmpty();
            client.send(game.get("")).has("{'status': 'draw', 'endReason': 'aborted', 'winner': null}");
        }
        client.send(Request.get("/v1/tictactoe/ratings?rows=25")).has("{'items': []}");
    }

    private static Running start(Client via, int rows, int secondsPerMove) throws InterruptedException {
        Request seek = Request.post("/v1/tictactoe/seeks")
                .json("{'rows': %d, 'rated': true, 'clock': {'secondsPerMove': %d}}".formatted(rows, secondsPerMove));
        Game first = via.create(seek.copy(), via.newPlayer());
        Game second = first.as(via.newPlayer());
        boolean secondIsX =
                via.send(seek.as(second.token()).keyed()).string("you").equals("X");
        List<Game> sides = secondIsX ? List.of(second, first) : List.of(first, second);
        via.send(sides.get(0).post("move", 0, 0).keyed()).expect(200);
        Reply opened = via.send(sides.get(1).post("move", 1, 1).keyed());
        return new Running(sides.get(0), Instant.parse(opened.string("deadline")));
    }

    /** The game's one entry in the feed. */
    private JsonNode awaitResult(Game game) {
        List<String> results = await("a result")
                .until(
                        () -> database.column(
                                "select body from game_result where nullif(body, '')::jsonb ->> 'gameId' = ?",
                                game.id()),
                        found -> !found.isEmpty());
        assertThat(results).hasSize(1);
        return Json.parse(results.get(0));
    }
}

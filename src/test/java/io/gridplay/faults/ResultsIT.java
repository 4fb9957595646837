package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each game that ends is settled exactly once, whatever befalls the replica that is settling. */
class ResultsIT extends TwoReplicas {
    private static final int CLIENTS = 4;

    private final Queue<String> ended = new ConcurrentLinkedQueue<>();

    @Override
    Map<String, String> settingsOfB() {
        return Map.of("QUARKUS_DATASOURCE_JDBC_URL", database.url() + "?ApplicationName=b");
    }

    @Test
    void aGameThatBothReplicasEndAtOnceCountsOnce() throws Exception {
        for (int round = 0; round < 20; round++) {
            Game game = startGame(client, client.newPlayer());
            List<Integer> statuses = Crowd.of(
                    4, number -> client.send(game.post("resign").keyed()).status());
            assertThat(statuses).containsOnly(200, 409).containsOnlyOnce(200);
            ended.add(game.id());
        }
        expectEachSettledOnce();
    }

    @Test
    void aReplicaKilledWhileSettlingLosesAndRepeatsNothing() throws Exception {
        endGames(client, 10);
        Replica settler;
        try (Gate gate = Gate.afterInsert(database, "game_result")) {
            endGames(client, 3);
            settler = replicaAt(gate);
            Crowd.of(2, number -> {
                if (number == 0) {
                    endGames(client, 15);
                } else {
                    int before = ended.size();
                    await("more games to end").until(() -> ended.size() > before + CLIENTS);
                    settler.kill();
                }
                return number;
            });
        }
        try {
            expectEachSettledOnce();
        } finally {
            settler.startAgain();
        }
        endGames(client, 3);
        expectEachSettledOnce();
    }

    @Test
    void aReplicaFrozenWhileSettlingHoldsUpNobodyAndWakesWithoutRepeating() throws Exception {
        Replica settler;
        try (Gate gate = Gate.afterInsert(database, "game_result")) {
            endGames(client, 1);
            settler = replicaAt(gate);
            settler.signal("STOP");
        }
        try {
            endGames(new Client(settler.equals(a) ? b : a), 3);
            expectEachSettledOnce();
        } finally {
            settler.signal("CONT");
        }
        endGames(client, 3);
        expectEachSettledOnce();
    }

    /** By a resignation or a restart; a result must outlive the games that are then deleted. */
    private void endGames(Client players, int each) {
        Crowd.of(CLIENTS, number -> {
            String token = players.newPlayer();
            for (int i = 0; i < each; i++) {
                Game game = startGame(players, token);
                Reply end = players.send(
                        game.post(i % 2 == 0 ? "resign" : "restart").keyed());
                assertThat(end.status()).isIn(200, 201);
                ended.add(game.id());
                if (number == 0) {
                    assertThat(players.send(game.delete()).status()).isIn(204, 404);
                }
            }
            return number;
        });
    }

    private static Game startGame(Client player, String token) throws InterruptedException {
        Game game = player.create(Requests.newBoard(), token);
        player.send(Requests.revealMiddle(game).keyed()).expect(200);
        return game;
    }

    private Replica replicaAt(Gate gate) {
        return gate.awaitArrival().equals("b") ? b : a;
    }

    private void expectEachSettledOnce() throws Exception {
        await("the settler").until(() -> database.number("select count(*) from unsettled_result") == 0);
        assertThat(database.column("select body::json ->> 'gameId' from game_result where position > 0"))
                .containsExactlyInAnyOrderElementsOf(ended);
        assertThat(database.number("select sum(played) from minesweeper_stats"))
                .as("Games that a listener counted")
                .isEqualTo(ended.size());
        assertThat(database.column("select position from game_result where position > 0 order by position"))
                .as("Positions without a gap")
                .isEqualTo(IntStream.rangeClosed(1, ended.size())
                        .mapToObj(Integer::toString)
                        .toList());
    }
}

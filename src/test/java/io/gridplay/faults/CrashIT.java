package io.gridplay.faults;

import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Processes die or stand still under load. */
class CrashIT extends TwoReplicas {
    @Test
    void killedReplicasLoseNothing() throws Exception {
        try (Load load = new Load(a, b)) {
            for (Replica replica : List.of(a, b)) {
                replica.kill();
                load.awaitFailure();
                load.awaitMoves(100);
                replica.startAgain();
                load.awaitMoves(200);
            }
            load.audit(client);
        }
    }

    @Test
    void aCrashedDatabaseLosesNothing() throws Exception {
        Game game = client.create();
        try (Load load = new Load(a, b)) {
            for (int crash = 0; crash < 3; crash++) {
                database.crash();
                expectOutage(game);
                database.start();
                expectRecovery(load);
            }
            load.audit(client);
        }
    }

    @Test
    void aFrozenDatabaseGives503AndLosesNothing() throws Exception {
        Game game = client.create();
        try (Load load = new Load(a, b)) {
            database.freeze();
            try {
                expectOutage(game);
            } finally {
                database.thaw();
            }
            expectRecovery(load);
            load.audit(client);
        }
    }

    @Test
    void aFrozenReplicaWakesWithoutOverwriting() throws Exception {
        Ledger ledger = new Ledger(client.create());
        ledger.play(new Client(a), 0);
        try (Load both = new Load(a, b)) {
            a.signal("STOP");
            try {
                for (int cell = 1; cell <= 20; cell++) {
                    ledger.play(new Client(b), cell);
                }
            } finally {
                a.signal("CONT");
            }
            ledger.play(new Client(a), 21);
            both.awaitMoves(200);
            both.audit(client);
        }
        ledger.audit(client);
    }

    /** Each way to the database answers by itself, while the database does not. */
    private void expectOutage(Game game) throws Exception {
        List<Request> requests = List.of(
                flag(game, 0),
                game.get(""),
                game.get("/history"),
                game.get("/events"),
                game.post("restart"),
                flag(game.as(game.token().replaceFirst(".$", game.token().endsWith("A") ? "Q" : "A")), 0),
                Requests.newBoard(),
                Request.get("/v1/minesweeper/leaderboards/beginner"));
        long start = System.nanoTime();
        List<CompletableFuture<Reply>> replies = Stream.of(a, b)
                .flatMap(replica -> requests.stream().map(replica::sendAsync))
                .toList();
        replies.forEach(reply -> reply.join().expectUnavailable());
        printTime("The slowest 503", start);
        for (Replica replica : List.of(a, b)) {
            assertThat(replica.isReady()).as("ready").isFalse();
            assertThat(replica.isLive()).as("live").isTrue();
            assertThat(replica.metric("gridplay_database_failures_total")).isPositive();
        }
    }

    private void expectRecovery(Load load) {
        long start = System.nanoTime();
        load.awaitMoves(20);
        awaitBothReady();
        printTime("Recovery", start);
        load.awaitMoves(200);
    }
}

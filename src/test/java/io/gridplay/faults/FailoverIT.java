package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** A primary and a synchronous standby, both in the replicas' JDBC URL. The last test uses up the primary. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class FailoverIT extends TwoReplicas {
    private static final String WAITING = " from pg_stat_activity where wait_event = 'SyncRep'";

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
    void nothingIsConfirmedWhileTheStandbyIsStopped() throws Exception {
        Game game = client.create();
        Request move = flag(game, 0).keyed();
        Request create = Requests.newBoard().as(game.token()).keyed();

        standby.stop();
        for (Replica replica : List.of(a, b)) {
            List.of(replica.sendAsync(move), replica.sendAsync(create))
                    .forEach(reply -> reply.join().expectUnavailable());
        }
        assertThat(database.number("select count(*)" + WAITING)).isPositive();
        startStandby();

        assertThat(client.send(move).version()).isEqualTo(1);
        client.send(create).expect(201);
        assertThat(database.versionOf(game)).isEqualTo(1);
        assertThat(gamesOfCreatorOf(game)).isEqualTo(2);
    }

    @Test
    @Order(2)
    void nothingIsConfirmedWhenTheWaitForTheStandbyIsCancelled() throws Exception {
        Game game = client.create();
        Game restarted = client.create(Requests.newBoard(), game.token());
        Request move = flag(game, 0).keyed();
        Request unchanging = game.flag(0, 0, "flag");
        List<Request> requests = List.of(
                move,
                unchanging,
                unchanging.copy().keyed(),
                restarted.post("restart").keyed(),
                restarted.post("restart"),
                Requests.newBoard().as(game.token()).keyed(),
                Requests.newPlayer());

        standby.stop();
        for (Request request : requests) {
            for (Replica replica : List.of(a, a, b)) {
                sendAndCancelWait(replica, request).expectUnavailable();
            }
        }
        assertThat(database.versionOf(game)).as("committed on the primary").isEqualTo(1);
        assertThat(gamesOfCreatorOf(game)).as("committed on the primary").isEqualTo(4);
        startStandby();

        assertThat(client.send(move).version()).isEqualTo(1);
        assertThat(database.versionOf(game)).isEqualTo(1);
    }

    @Test
    @Order(3)
    void commitsDoNotPileUpWhileTheStandbyIsStopped() throws Exception {
        String token = client.newPlayer();
        Game moved = client.create(Requests.newBoard(), token);
        Game restarted = client.create(Requests.newBoard(), token);

        standby.stop();
        a.send(Requests.newPlayer()).expectUnavailable();
        for (Request change : List.of(Requests.newPlayer(), flag(moved, 0), restarted.post("restart"))) {
            await("a refusal that names the standby")
                    .until(() -> a.send(change).expect(503).string("detail").contains("standby"));
        }
        assertThat(database.number("select count(*)" + WAITING))
                .as("The first change, and one heartbeat")
                .isBetween(1, 2);
        assertThat(new Client(a).send(moved.get("")).version()).isZero();
        startStandby();

        assertThat(new Client(a).send(flag(moved, 0).keyed()).version()).isEqualTo(1);
    }

    @Test
    @Order(4)
    void aFailoverUnderLoadLosesNoConfirmedMove() throws Exception {
        Game game = client.create();
        try (Load load = new Load(a, b);
                EventSource watcher = new EventSource(game, b)) {
            // The primary gets ahead, with commits that the standby will never have.
            standby.crash();
            load.awaitFailure();
            await("a commit that waits").until(() -> database.number("select count(*)" + WAITING) > 0);
            database.crash();
            standby.start();
            assertThat(a.isReady()).as("ready, with only a standby").isFalse();

            standby.run("pg_ctl", "promote", "--wait");
            long start = System.nanoTime();
            load.awaitMoves(20);
            awaitBothReady();
            printTime("Recovery", start);
            load.awaitMoves(300);
            load.audit(client);
            watcher.awaitVersion(new Client(a).send(flag(game, 0).keyed()).version());
        }
    }

    private Reply sendAndCancelWait(Replica replica, Request request) {
        CompletableFuture<Reply> reply = replica.sendAsync(request);
        await("a reply").until(() -> {
            database.execute("select pg_cancel_backend(pid)" + WAITING);
            return reply.isDone();
        });
        return reply.join();
    }

    private void startStandby() throws Exception {
        standby.start();
        database.awaitStandby();
    }

    private int gamesOfCreatorOf(Game game) throws Exception {
        return database.number(
                "select count(*) from game where players = (select players from game where id = ?::uuid)", game.id());
    }
}

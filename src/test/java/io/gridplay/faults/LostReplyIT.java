package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.io.UncheckedIOException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** A change is committed, and the connection is cut before the reply: on its way to the replica, or to the client. */
class LostReplyIT extends TwoReplicas {
    @AutoClose
    private Proxy toDatabase;

    @Override
    IntStream databasePorts() throws Exception {
        toDatabase = new Proxy(database.port);
        return IntStream.of(toDatabase.port());
    }

    @Test
    void aMoveWhoseCommitWentUnheardIsNotRepeated() throws Exception {
        Game game = new Client(a).create();
        Request move = flag(game, 0).keyed();

        toDatabase.cutOnce((request, reply) -> request.contains(game.id()));
        a.send(move).expectUnavailable();
        assertThat(database.versionOf(game)).as("committed all the same").isEqualTo(1);

        assertThat(client.send(flag(game, 1).keyed()).version()).isEqualTo(2);
        Reply retried = new Client(a).send(move).expect(200);
        assertThat(retried.version()).isEqualTo(1);
        new Client(b).send(move).sameAs(retried);
        assertThat(client.send(game.get("")).expect(200).cells()).startsWith("FF.");
    }

    @Test
    void aMoveWhoseCommitWentUnheardStillReachesAWatcher() throws Exception {
        Game game = new Client(a).create();
        try (EventSource watcher = new EventSource(game, b)) {
            // Of the statements that name the game, only its write holds the new status.
            toDatabase.cutOnce((request, reply) -> request.contains(game.id()) && request.contains("lost"));
            a.send(game.post("resign")).expectUnavailable();
            watcher.awaitVersion(1);
        }
    }

    @Test
    void aCreateWhoseCommitWentUnheardIsNotRepeated() throws Exception {
        Request create =
                Game.creation(Game.TICTACTOE, "").as(new Client(a).newPlayer()).keyed();
        String stored = "select id from game where kind = 'tictactoe'";

        toDatabase.cutOnce((request, reply) -> request.contains("tictactoe"));
        a.send(create).expectUnavailable();
        assertThat(database.column(stored)).as("committed all the same").hasSize(1);

        String id = new Client(b).send(create).expect(201).string("id");
        assertThat(database.column(stored)).containsExactly(id);
    }

    @Test
    void aRestartWhoseCommitWentUnheardIsNotRepeated() throws Exception {
        Game game = client.create();
        Request restart = game.post("restart").keyed();

        toDatabase.cutOnce((request, reply) -> reply.contains("COMMIT"));
        a.send(restart).expectUnavailable();
        assertThat(database.versionOf(game)).as("committed all the same").isEqualTo(1);

        String next = new Client(b).send(restart).expect(201).string("id");
        assertThat(client.send(Request.get("/v1/minesweeper/games").as(game.token()))
                        .expect(200)
                        .each("id"))
                .containsExactly(next, game.id());
    }

    @Test
    void aMoveThatChangedNothingStillChangesNothingWhenRetried() throws Exception {
        Game mined = client.create(Game.creation(Game.MINESWEEPER, "{'layout': ['*.', '..']}"), client.newPlayer());
        client.send(flag(mined, 0).keyed()).expect(200);
        Request revealFlaggedMine = mined.post("reveal", 0, 0).keyed();

        try (Proxy toA = new Proxy(a.port)) {
            toA.cutOnce((request, reply) -> reply.startsWith("HTTP/1.1 200"));
            assertThatExceptionOfType(UncheckedIOException.class)
                    .isThrownBy(() -> new CheckedServer(toA.port()).send(revealFlaggedMine));
        }
        client.send(flag(mined, 0).keyed()).expect(200);

        assertThat(new Client(b).send(revealFlaggedMine).version()).isEqualTo(1);
        assertThat(client.send(mined.get("")).expect(200).cells()).isEqualTo("....");
    }

    @Test
    void cutsOnBothSidesUnderLoadLoseAndRepeatNothing() throws Exception {
        try (Proxy toA = new Proxy(a.port);
                Proxy toB = new Proxy(b.port);
                Load load = new Load(new CheckedServer(toA.port()), new CheckedServer(toB.port()))) {
            toA.cutEvery(11);
            toB.cutEvery(13);
            toDatabase.cutEvery(97);
            try {
                load.awaitMoves(900);
                await("30 cuts from the database").until(() -> toDatabase.cuts.get() >= 30);
            } finally {
                toDatabase.stopCutting();
            }
            load.audit(client);
            assertThat(toA.cuts).hasPositiveValue();
            assertThat(toB.cuts).hasPositiveValue();
            System.out.printf(
                    "%d cuts from the database, %d from replicas%n",
                    toDatabase.cuts.get(), toA.cuts.get() + toB.cuts.get());
        }
    }
}

package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** The connections to the database fall silent, with no reset, while new ones can be made. */
class SilentNetworkIT extends TwoReplicas {
    @AutoClose
    private Proxy toDatabase;

    @Override
    IntStream databasePorts() throws Exception {
        toDatabase = new Proxy(database.port);
        return IntStream.of(toDatabase.port());
    }

    @Test
    void movesAndEventsResumeOnNewConnections() throws Exception {
        Game game = client.create();
        try (Load load = new Load(a, b);
                EventSource watcher = new EventSource(game, b)) {
            toDatabase.abandonConnections();
            long start = System.nanoTime();
            load.awaitFailure();
            load.awaitMoves(20);
            printTime("Recovery", start);
            watcher.awaitVersion(new Client(a).send(flag(game, 0).keyed()).version());
            load.awaitMoves(200);
            load.audit(client);
        }
    }

    @Test
    void aLockWhoseHolderFallsSilentIsReleased() throws Exception {
        Game game = new Client(a).create();
        // The reply that opens the transaction also says that the game is locked.
        toDatabase.cutWhen((request, reply) -> {
            if (reply.contains("BEGIN")) {
                toDatabase.stopCutting();
                toDatabase.abandonConnections();
            }
            return false;
        });
        long start = System.nanoTime();
        a.send(game.post("restart")).expectUnavailable();
        assertThat(new Client(b).send(flag(game, 0).keyed()).version()).isEqualTo(1);
        printTime("The game took a move again after", start);
    }

    /** A timeout on reading does not end a write that the socket's buffers cannot take. */
    @Test
    void aBatchTooLargeForTheSocketDoesNotHang() throws Exception {
        Client onA = new Client(a);
        Game first = onA.create();
        List<Game> large = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            large.add(onA.create(Requests.largeBoard(), first.token()));
            onA.send(large.get(i).post("reveal", 99, 99).keyed()).expect(200);
        }
        CompletableFuture<Void> writing = new CompletableFuture<>();
        CompletableFuture<Void> queued = new CompletableFuture<>();
        // Holds up the reply to one write, so that the others gather into the next.
        toDatabase.cutWhen((request, reply) -> {
            if (request.contains(first.id()) && writing.complete(null)) {
                queued.join();
            }
            return false;
        });
        List<CompletableFuture<Reply>> replies = new ArrayList<>(List.of(a.sendAsync(flag(first, 0))));
        await("the first write").until(writing::isDone);
        large.forEach(game -> replies.add(a.sendAsync(flag(game, 0))));
        await("the queue")
                .until(() -> a.metric("gridplay_queue_depth{queue=\"writes\"}") == large.size()
                        || replies.get(0).isDone());
        toDatabase.silenceWhen(request -> large.stream().anyMatch(game -> request.contains(game.id())));
        queued.complete(null);

        await("an answer to each move").until(() -> replies.stream().allMatch(CompletableFuture::isDone));
        toDatabase.silenceWhen(request -> false);
        assertThat(replies)
                .extracting(reply -> reply.join().status())
                .contains(503)
                .isSubsetOf(200, 503);
        onA.send(flag(first, 1).keyed()).expect(200);
    }
}

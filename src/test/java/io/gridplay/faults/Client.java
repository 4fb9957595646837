package io.gridplay.faults;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;

/** Takes its servers in turn, and sends the same request again after a 503 or a lost connection. */
final class Client {
    private static final int RETRY_MILLIS = 50;

    /** Why each attempt that was repeated had failed. */
    final Queue<String> failures = new ConcurrentLinkedQueue<>();

    private final List<Server> servers;
    private final AtomicInteger turn = new AtomicInteger();

    Client(Server... servers) {
        this.servers = List.of(servers);
    }

    Server next() {
        return servers.get(turn.getAndIncrement() % servers.size());
    }

    Reply send(Request request) throws InterruptedException {
        long start = System.nanoTime();
        while (true) {
            String failure;
            try {
                Reply reply = next().send(request);
                if (reply.status() != 503) {
                    return reply;
                }
                failure = "503 " + reply.text();
            } catch (UncheckedIOException lost) {
                failure = lost.toString();
            }
            failures.add(failure);
            if (System.nanoTime() - start > Request.PATIENCE.toNanos()) {
                throw new AssertionError(request + " still fails: " + failure);
            }
            Thread.sleep(RETRY_MILLIS);
        }
    }

    /** Gives the token. */
    String newPlayer() throws InterruptedException {
        return send(Requests.newPlayer()).expect(201).string("token");
    }

    /** A dense board of a new player. */
    Game create() throws InterruptedException {
        return create(Requests.newBoard(), newPlayer());
    }

    Game create(Request creation, String token) throws InterruptedException {
        return Game.of(send(creation.as(token).keyed()), token);
    }

    /** One item for each version. */
    List<JsonNode> history(Game game) throws InterruptedException {
        return send(game.get("/history?limit=1000"))
                .expect(200)
                .at("items")
                .valueStream()
                .toList();
    }
}

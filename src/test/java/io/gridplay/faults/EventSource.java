package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.UncheckedIOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** Follows a game as a browser does: it reconnects after an end, and gives up at any status but 200. */
final class EventSource implements AutoCloseable {
    final AtomicInteger connections = new AtomicInteger();

    private final List<Integer> versions = new CopyOnWriteArrayList<>();
    private final Thread thread;
    private volatile Stream<String> lines = Stream.empty();
    private volatile int status = 200;
    private volatile boolean closed;

    /** Returns once it has the first event. */
    EventSource(Game game, Server... servers) {
        thread = new Thread(() -> follow(game, new Client(servers)));
        thread.setDaemon(true);
        thread.start();
        await("the first event").until(() -> !versions.isEmpty());
    }

    void awaitVersion(int version) {
        await("the event of version " + version)
                .failFast(() -> assertThat(status).as("The stream's status").isEqualTo(200))
                .until(() -> versions.contains(version));
        assertThat(versions).isSorted().doesNotHaveDuplicates();
    }

    /** The status at which it gave up. */
    int awaitEnd() {
        return await("the stream's end").until(() -> status, latest -> latest != 200);
    }

    @Override
    public void close() {
        closed = true;
        lines.close();
        thread.interrupt();
    }

    private void follow(Game game, Client client) {
        try {
            while (status == 200 && !closed) {
                Request events = game.get("/events");
                read(
                        client.next(),
                        versions.isEmpty()
                                ? events
                                : events.header("Last-Event-ID", "" + versions.get(versions.size() - 1)));
                Thread.sleep(100);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void read(Server server, Request events) {
        try {
            HttpResponse<Stream<String>> response = server.stream(events);
            lines = response.body();
            status = response.statusCode();
            connections.incrementAndGet();
            lines.filter(line -> line.startsWith("data: "))
                    .forEach(line -> versions.add(Json.parse(line.substring("data: ".length()))
                            .get("version")
                            .asInt()));
        } catch (UncheckedIOException lost) {
            // As after an end.
        }
    }
}

package io.gridplay.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** A client of a game's event stream. */
public final class Watcher implements AutoCloseable {
    private final Game game;
    private final HttpResponse<Stream<String>> response;
    private final List<String> lines = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Void> reading;

    public Watcher(Game game) {
        this(game, game.get("/events"));
    }

    public Watcher(Game game, Request request) {
        this.game = game;
        response = Server.underTest().stream(request);
        assertThat(response.statusCode()).isEqualTo(200);
        reading =
                CompletableFuture.runAsync(() -> response.body().forEach(lines::add), task -> new Thread(task).start());
    }

    public Reply head() {
        return Reply.of(response.statusCode(), response.headers().map(), "");
    }

    public List<String> lines() {
        return List.copyOf(lines);
    }

    public List<Integer> versions() {
        return values("id:").stream().map(Integer::valueOf).toList();
    }

    /** Waits for the event with this id, and gives its snapshot. */
    public Reply awaitVersion(int version) {
        await().atMost(Request.PATIENCE).pollInterval(Duration.ofMillis(5)).until(() -> {
            int position = versions().indexOf(version);
            return position >= 0 && position < values("data:").size();
        });
        Reply snapshot = new Reply(200, Map.of(), values("data:").get(versions().indexOf(version)));
        Contract.served().checkSnapshot(game.path(), snapshot.json());
        return snapshot.has("{'version': " + version + "}");
    }

    public void awaitEnd() {
        assertThat(reading).succeedsWithin(Request.PATIENCE);
    }

    private List<String> values(String field) {
        return lines.stream()
                .filter(line -> line.startsWith(field))
                .map(line -> line.substring(field.length()).strip())
                .toList();
    }

    @Override
    public void close() {
        response.body().close();
    }
}

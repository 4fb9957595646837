package io.gridplay.http;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.http.json.HistoryEntry;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import io.gridplay.play.Games;
import io.gridplay.play.SearchPools;
import io.gridplay.play.Watchers;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/** The calls that look at games. */
public final class ReadCalls<S> {
    private final ServedGame<S, ?> kind;
    private final Games<S, ?> games;
    private final Watchers<S> watchers;
    private final EventStreams streams;
    private final SearchPools pools;

    ReadCalls(ServedGame<S, ?> kind, Games<S, ?> games, Watchers<S> watchers, EventStreams streams, SearchPools pools) {
        this.kind = kind;
        this.games = games;
        this.watchers = watchers;
        this.streams = streams;
        this.pools = pools;
    }

    /** The game as it is now, if the caller may see it. */
    public CompletableFuture<Game<S>> game(Call call, String id) {
        return games.read(Ids.ofGame(id, games.rules()), call.actor());
    }

    /** The same, at the version that the query names. */
    public CompletableFuture<Game<S>> gameAtVersion(Call call, String id) {
        return game(call, id).thenCompose(current -> atVersion(call, current));
    }

    CompletionStage<Response> snapshot(Call call, String id) {
        return gameAtVersion(call, id).thenApply(game -> {
            int version = game.envelope().version();
            return call.versionsIn("If-None-Match", false).test(version) && !call.wantsText()
                    ? notModified(version)
                    : Replies.snapshot(200, call, kind, game).build();
        });
    }

    CompletionStage<Response> picture(Call call, String id) {
        return game(call, id)
                .thenCompose(current -> atVersion(call, current).thenCompose(game -> {
                    int version = game.envelope().version();
                    if (call.versionsIn("If-None-Match", false).test(version)) {
                        return completedFuture(notModified(version));
                    }
                    Viewer viewer = Viewer.of(game, call.actor(), null);
                    return games.history()
                            .latestCell(current, version, call.actor())
                            .thenCompose(cell -> pools.forExport(
                                    call.actor().share().get(), () -> kind.picture(game, viewer, cell.orElse(null))))
                            .thenApply(png -> Replies.of(200, "image/png", png)
                                    .header("ETag", EntityTags.of(version))
                                    .build());
                }));
    }

    CompletionStage<Response> history(Call call, String id) {
        return game(call, id).thenCompose(game -> {
            int limit = call.query().limit(PageSize.HISTORY);
            long[] cursor = call.query().cursor("history", 1);
            int first = cursor == null ? 0 : (int) cursor[0] & Integer.MAX_VALUE;
            return games.history().page(game, first, limit, call.actor()).thenApply(entries -> {
                int following = first + entries.size();
                String next = following <= game.envelope().version() ? Cursor.encode("history", following) : null;
                return Replies.json(
                        new Page<>(entries.stream().map(HistoryEntry::of).toList(), next));
            });
        });
    }

    CompletionStage<Response> events(Call call, String id) {
        return game(call, id).thenComposeAsync(game -> streams.open(call, game, watchers), call.thread());
    }

    private CompletableFuture<Game<S>> atVersion(Call call, Game<S> current) {
        Integer version = call.query().number("version", 0);
        return version == null ? completedFuture(current) : games.history().at(current, version, call.actor());
    }

    private static Response notModified(int version) {
        return Response.notModified().header("ETag", EntityTags.of(version)).build();
    }
}

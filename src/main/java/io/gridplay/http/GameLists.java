package io.gridplay.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.util.RawValue;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.Json;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import io.gridplay.play.Games;
import io.gridplay.store.GameTable;
import jakarta.ws.rs.core.Response;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletionStage;

/** A player's list of games. The database says which are on a page, and sends only those that the last page lacked. */
final class GameLists<S> {
    private static final int SHARE_OF_HEAP = 64;
    private static final int ENTRY_BYTES = 120;

    private final ServedGame<S, ?> kind;
    private final Games<S, ?> games;

    /** By player, the JSON of each game on the page that they read last, by its rev. */
    private final Cache<UUID, Map<Long, String>> lastPages = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP)
            .<UUID, Map<Long, String>>weigher((player, page) -> ENTRY_BYTES
                    + page.values().stream()
                            .mapToInt(json -> ENTRY_BYTES + json.length())
                            .sum())
            .executor(Runnable::run)
            .build();

    GameLists(ServedGame<S, ?> kind, Games<S, ?> games) {
        this.kind = kind;
        this.games = games;
    }

    CompletionStage<Response> list(Call call) {
        List<String> all = games.rules().statuses();
        List<String> statuses = call.query().all("status").stream()
                .map(status -> Fields.oneOf(status, all, "status"))
                .toList();
        int limit = call.query().limit(PageSize.GAMES);
        long[] cursor = call.query().cursor("games", 1);
        UUID player = call.actor().requirePlayer();
        Map<Long, String> last = requireNonNullElse(lastPages.getIfPresent(player), Map.of());
        GameTable.Listing wanted = new GameTable.Listing(
                statuses.isEmpty() ? all : statuses,
                cursor == null ? Long.MAX_VALUE : cursor[0],
                limit + 1,
                last.keySet());
        return games.list(call.actor(), wanted, found -> {
            Map<Long, String> page = new HashMap<>();
            List<RawValue> items = new ArrayList<>();
            for (Games.Listed<S> listed : found) {
                Game<S> game = listed.game();
                String json = game == null ? requireNonNull(last.get(listed.rev())) : summary(game, call.actor());
                page.put(listed.rev(), json);
                items.add(new RawValue(json));
            }
            lastPages.put(player, page);
            String next = found.size() > limit
                    ? Cursor.encode("games", found.get(limit - 1).serial())
                    : null;
            return Replies.json(new Page<>(items.subList(0, Math.min(limit, items.size())), next));
        });
    }

    private String summary(Game<S> game, Actor actor) {
        return new String(Json.write(kind.summary(game, Viewer.of(game, actor, null))), UTF_8);
    }
}

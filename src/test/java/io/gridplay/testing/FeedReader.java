package io.gridplay.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Follows the results feed of the service under test, from the moment that it is made. */
public final class FeedReader {
    private final List<JsonNode> results = new ArrayList<>();
    private String cursor = Callers.feed("cursor=latest").send().expect(200).string("nextCursor");

    /** Waits for a game's result. By then the statistics have it too, and that of every game that ended before it. */
    public Reply resultOf(Game game) {
        long until = System.nanoTime() + Request.PATIENCE.toNanos();
        while (find(game).isEmpty() && System.nanoTime() < until) {
            Reply batch = Callers.feed("wait=5&cursor=" + cursor).send().expect(200);
            batch.at("items").forEach(results::add);
            cursor = batch.string("nextCursor");
        }
        return new Reply(200, Map.of(), find(game).orElseThrow().toString());
    }

    /** Waits until all that has ended so far is settled, and gives the ids of those games in the feed's order. */
    public List<String> catchUp() {
        Game marker = Game.minesweeper("{}");
        marker.play("resign");
        resultOf(marker);
        return results.stream().map(result -> result.get("gameId").asText()).toList();
    }

    private Optional<JsonNode> find(Game game) {
        return results.stream()
                .filter(result -> result.get("gameId").asText().equals(game.id()))
                .findFirst();
    }
}

package io.gridplay.http.players;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;

import io.gridplay.db.Database;
import io.gridplay.db.Share;
import io.gridplay.engine.Names;
import io.gridplay.engine.Outcome;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.Cursor;
import io.gridplay.http.Query;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.results.Feed;
import io.gridplay.store.GameResult;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import jakarta.enterprise.event.Observes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Executor;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/admin/results")
@Tag(name = Docs.OPERATOR_TAG)
public class FeedResource {
    private static final String LIST = "results";
    private static final int LONGEST_WAIT_SECONDS = 30;
    private static final Executor AFTER_A_PAUSE = CompletableFuture.delayedExecutor(200, MILLISECONDS, Runnable::run);

    @Schema(description = "How a game ended for one of its players.")
    public record PlayerResult(
            @Schema(description = Docs.ID) UUID id,

            @Schema(nullable = true, description = "Null if they have none, or have been deleted.") @Nullable
            String externalId,

            @Schema(nullable = true, description = "Null in Minesweeper and in a `local` game.") @Nullable
            String side,

            @Schema(nullable = true, description = "`won`, `lost` or `draw`. Null in an aborted or `local` game.")
            @Nullable
            String result,

            @Schema(nullable = true, description = "Null unless the game was rated.") @Nullable
            Double ratingChange) {
        static PlayerResult of(GameResult.Participant player, Map<UUID, String> externalIds) {
            String result = player.result() == Outcome.Result.NONE ? null : Names.of(player.result());
            return new PlayerResult(
                    player.id(), externalIds.get(player.id()), player.side(), result, player.ratingChange());
        }
    }

    @Schema(description = "A game that has ended.")
    public record EndedGame(
            @Schema(description = "The game, which may have been deleted since.")
            UUID gameId,

            @Schema(description = "`minesweeper` or `tictactoe`.")
            String kind,

            @Schema(nullable = true, description = "The `Gridplay-Group` that it was made in.") @Nullable
            String group,

            @Schema(nullable = true, description = "The challenge that it was an attempt at.") @Nullable
            UUID challengeId,

            @Schema(description = "As in its last snapshot.")
            String status,

            @Schema(description = "As in its last snapshot.")
            String endReason,

            @Schema(description = "When it ended.") Instant finishedAt,

            @Schema(description = "From its start to its end.")
            long elapsedMs,

            @Schema(description = "In the order they were seated.")
            List<PlayerResult> players) {
        static EndedGame of(GameResult game, Map<UUID, String> externalIds) {
            return new EndedGame(
                    game.gameId(),
                    game.kind(),
                    game.group(),
                    game.challengeId(),
                    game.status(),
                    game.endReason(),
                    game.finishedAt(),
                    game.elapsedMs(),
                    game.players().stream()
                            .map(player -> PlayerResult.of(player, externalIds))
                            .toList());
        }
    }

    @Schema(description = "A stretch of the results feed.")
    public record ResultFeed(
            @Schema(description = "At most `limit` of them, in the feed's order.")
            List<EndedGame> items,

            @Schema(description = "The `cursor` to go on from, also when there are no items.")
            String nextCursor) {}

    private final CurrentCall current;
    private final Database database;
    private final Feed feed;
    private volatile boolean draining;

    FeedResource(CurrentCall current, Database database, Feed feed) {
        this.current = current;
        this.database = database;
        this.feed = feed;
    }

    @GET
    @Endpoint(
            type = CallType.OPERATOR,
            summary = "Read the results feed",
            description =
                    "Every game that ends, once and in a fixed order. A reader that follows `nextCursor` misses none. Results are kept for 30 days.",
            refusals =
                    "410 `cursor-expired`: results after the cursor are gone, or the database was restored to before it.")
    @Parameter(
            name = "cursor",
            in = ParameterIn.QUERY,
            description = "A `nextCursor`, or `latest` to start at the end. Without one it starts at the oldest.",
            schema = @Schema(type = SchemaType.STRING))
    @Parameter(
            name = "limit",
            in = ParameterIn.QUERY,
            description = "Items in a reply. More than 1000 counts as that.",
            schema = @Schema(type = SchemaType.INTEGER, format = "int32", minimum = "1", defaultValue = "100"))
    public CompletionStage<ResultFeed> getResults(
            @Parameter(description = "Seconds to hold the reply while it would be empty. More than 30 counts as that.")
                    @QueryParam("wait")
                    @Nullable
                    Integer wait) {
        Query query = current.get().query();
        int limit = query.limit(PageSize.RESULTS);
        long until = System.nanoTime() + SECONDS.toNanos(Math.min(requireNonNullElse(wait, 0), LONGEST_WAIT_SECONDS));
        Share share = current.actor().share().get();
        if (query.all("cursor").equals(List.of("latest"))) {
            return database.query(share, feed::end).thenCompose(end -> read(end, limit, until, share));
        }
        long[] cursor = query.cursor(LIST, 2);
        return read(cursor == null ? null : new Feed.Place(cursor[0], cursor[1]), limit, until, share);
    }

    /** A waiting reader would otherwise hold up the shutdown. */
    void drain(@Observes ShutdownDelayInitiatedEvent event) {
        draining = true;
    }

    private CompletableFuture<ResultFeed> read(Feed.@Nullable Place place, int limit, long until, Share share) {
        return database.query(share, () -> feed.after(place, limit))
                .thenCompose(batch -> batch.results().isEmpty() && !draining && System.nanoTime() - until < 0
                        ? completedFuture(batch.end())
                                .thenComposeAsync(end -> read(end, limit, until, share), AFTER_A_PAUSE)
                        : completedFuture(show(batch)));
    }

    private static ResultFeed show(Feed.Batch batch) {
        return new ResultFeed(
                batch.results().stream()
                        .map(result -> EndedGame.of(result, batch.externalIds()))
                        .toList(),
                Cursor.encode(LIST, batch.end().position(), batch.end().stamp()));
    }
}

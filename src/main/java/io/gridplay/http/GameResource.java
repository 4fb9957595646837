package io.gridplay.http;

import io.gridplay.http.json.Fields;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.HistoryEntry;
import io.gridplay.http.json.NoBody;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.play.Rematch;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

/**
 * The routes that every kind of game has. A game's resource extends this, gives its path and a {@link GameApi}, and adds
 * its own moves. The game's name goes into each operation's id: {@code getGame} becomes {@code getMinesweeperGame}.
 */
public abstract class GameResource<S, F> {
    @Schema(description = "What lets another player in.")
    public record Invite(
            @Schema(required = true, description = "The `invite` from the creator's snapshot.") @Nullable
            String invite) {}

    protected final ReadCalls<S> reads;
    protected final CommandCalls<S, F> commands;
    private final GameLists<S> lists;

    protected GameResource(ServedGame<S, F> kind, GameCalls calls) {
        reads = calls.reads(kind);
        commands = calls.commands(kind);
        lists = calls.lists(kind);
    }

    /** Reads the body of a create. */
    protected abstract S fresh(Call call);

    /** Reads the body of a restart. */
    protected Rematch<S> rematch(Call call) {
        call.body(NoBody.class);
        return Rematch.plain();
    }

    @POST
    @Path("/games")
    @Endpoint(type = CallType.CREATE, reply = Snapshot.class)
    public CompletionStage<Response> createGame(RoutingContext http) {
        return commands.create(Call.of(http), this::fresh);
    }

    @GET
    @Path("/games")
    @Endpoint(type = CallType.LIST, reply = GameJson.class, page = PageSize.GAMES)
    public CompletionStage<Response> listGames(RoutingContext http) {
        return lists.list(Call.of(http));
    }

    @GET
    @Path("/games/{id}")
    @Endpoint(type = CallType.READ, reply = Snapshot.class)
    public CompletionStage<Response> getGame(@RestPath String id, RoutingContext http) {
        return reads.snapshot(Call.of(http), id);
    }

    @DELETE
    @Path("/games/{id}")
    @Endpoint(type = CallType.DELETE, conflicts = "shared-game")
    public CompletionStage<Response> deleteGame(@RestPath String id, RoutingContext http) {
        return commands.delete(Call.of(http), id);
    }

    @POST
    @Path("/games/{id}/join")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Join a game",
            description =
                    "Takes a free seat; of several at once, no more get one than there are. From a player already seated, it changes nothing.",
            body = Invite.class,
            examples = "invite: {\"invite\": \"the invite from the creator's snapshot\"}",
            reply = Snapshot.class,
            conflicts = {"seat-taken", "game-over", "too-many-moves"})
    public CompletionStage<Response> joinGame(@RestPath String id, RoutingContext http) {
        Call call = Call.of(http);
        return commands.join(
                call,
                id,
                () -> Fields.required(call.body(Invite.class).invite(), "invite")
                        .strip());
    }

    @POST
    @Path("/games/{id}/resign")
    @Endpoint(
            type = CallType.RESIGN,
            reply = Snapshot.class,
            conflicts = {"game-over", "not-started"})
    public CompletionStage<Response> resignGame(@RestPath String id, RoutingContext http) {
        return commands.resign(Call.of(http), id);
    }

    @POST
    @Path("/games/{id}/restart")
    @Endpoint(type = CallType.RESTART, reply = Snapshot.class, conflicts = "not-started")
    public CompletionStage<Response> restartGame(@RestPath String id, RoutingContext http) {
        return commands.restart(Call.of(http), id, this::rematch);
    }

    @GET
    @Path("/games/{id}/history")
    @Endpoint(type = CallType.HISTORY, reply = HistoryEntry.class, page = PageSize.HISTORY)
    public CompletionStage<Response> getHistory(@RestPath String id, RoutingContext http) {
        return reads.history(Call.of(http), id);
    }

    @GET
    @Path("/games/{id}/board.png")
    @Endpoint(type = CallType.PICTURE, produces = "image/png")
    public CompletionStage<Response> getPicture(@RestPath String id, RoutingContext http) {
        return reads.picture(Call.of(http), id);
    }

    @GET
    @Path("/games/{id}/events")
    @Endpoint(type = CallType.EVENTS, produces = "text/event-stream")
    public CompletionStage<Response> watchGame(@RestPath String id, RoutingContext http) {
        return reads.events(Call.of(http), id);
    }
}

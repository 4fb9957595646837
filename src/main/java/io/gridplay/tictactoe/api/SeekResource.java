package io.gridplay.tictactoe.api;

import io.gridplay.http.Call;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.Cursor;
import io.gridplay.http.Replies;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.tictactoe.seek.Lobby;
import io.gridplay.tictactoe.seek.Matchmaker;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/tictactoe/seeks")
@Tag(name = TicTacToeKind.TAG)
public class SeekResource {
    private static final String LIST = "seeks";

    private final TicTacToeKind kind;
    private final CurrentCall current;
    private final Matchmaker matchmaker;
    private final Lobby lobby;

    SeekResource(TicTacToeKind kind, CurrentCall current, Matchmaker matchmaker, Lobby lobby) {
        this.kind = kind;
        this.current = current;
        this.matchmaker = matchmaker;
        this.lobby = lobby;
    }

    @POST
    @Endpoint(
            type = CallType.PLAYER,
            traits = {Trait.KEYED, Trait.CREATES, Trait.LOCATED, Trait.BODY_OPTIONAL},
            summary = "Seek an opponent",
            description = """
                    Pairs the caller with the waiting player of the same board, `clock` and `rated` who is nearest in rating, \
                    and draws sides. If nobody fits, it makes a `waiting` game: watch that, or withdraw it by `abort`.""",
            body = NewTicTacToeSeek.class,
            examples = {
                "casual: {}",
                "rated: {\"rated\": true, \"clock\": {\"initialSeconds\": 60, \"incrementSeconds\": 1}}"
            },
            reply = TicTacToeGame.class,
            successes = {
                "200 A game that now has both players, or the one in which the caller already waits for the same.",
                "201 A `waiting` game."
            },
            conflicts = "too-many-seeks")
    public CompletionStage<Response> seekTicTacToeOpponent(RoutingContext http) {
        Call call = Call.of(http);
        return matchmaker
                .seek(call.caller("seek"), call.body(NewTicTacToeSeek.class).toSeek())
                .thenApply(sought -> Replies.located(
                        Replies.snapshot(sought.isNew() ? 201 : 200, call, kind, sought.game()), sought.game()));
    }

    @GET
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get the lobby",
            description = "The seeks that are waiting, newest first. To take one up, seek the same.",
            page = PageSize.GAMES)
    public CompletionStage<Page<TicTacToeSeek>> listTicTacToeSeeks(
            @QueryParam("bots") @Parameter(description = "The seeks of bots, who meet only each other.") @Nullable
                    Boolean bots) {
        String group = current.actor().group();
        int limit = current.get().query().limit(PageSize.GAMES);
        long[] cursor = current.get().query().cursor(LIST, 1);
        return current.query(() -> {
            List<Lobby.Item> found = lobby.page(
                    group, Boolean.TRUE.equals(bots), cursor == null ? Long.MAX_VALUE : cursor[0], limit + 1);
            return new Page<>(
                    found.stream().limit(limit).map(TicTacToeSeek::of).toList(),
                    found.size() > limit
                            ? Cursor.encode(LIST, found.get(limit - 1).serial())
                            : null);
        });
    }
}

package io.gridplay.tictactoe.api;

import io.gridplay.http.Call;
import io.gridplay.http.GameCalls;
import io.gridplay.http.GameResource;
import io.gridplay.http.Replies;
import io.gridplay.http.json.CellJson;
import io.gridplay.http.json.NoBody;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.GameApi;
import io.gridplay.http.openapi.Trait;
import io.gridplay.play.Rematch;
import io.gridplay.play.SearchPools;
import io.gridplay.tictactoe.Abort;
import io.gridplay.tictactoe.Place;
import io.gridplay.tictactoe.api.CommandBodies.TicTacToeDraw;
import io.gridplay.tictactoe.api.CommandBodies.TicTacToeRestart;
import io.gridplay.tictactoe.api.CommandBodies.TicTacToeUndo;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/tictactoe")
@Tag(
        name = TicTacToeKind.TAG,
        description = "From 3×3 to gomoku: at one client, with a remote player, or against the computer.")
@GameApi(
        name = "TicTacToe",
        snapshot = TicTacToeGame.class,
        summary = TicTacToeSummary.class,
        notes = {
            @GameApi.Note(
                    type = CallType.CREATE,
                    description = "If the computer goes first, its move is already there.",
                    body = NewTicTacToeGame.class,
                    examples = {
                        "local: {\"opponent\": \"local\"}",
                        "computer: {\"opponent\": \"computer\", \"level\": \"hard\"}",
                        "remote: {\"opponent\": \"remote\", \"playAs\": \"O\"}",
                        "clock: {\"opponent\": \"remote\", \"playAs\": \"random\", \"clock\": {\"initialSeconds\": 60, \"incrementSeconds\": 1}}",
                        "gomoku: {\"rows\": 15, \"cols\": 15, \"winLength\": 5, \"opponent\": \"computer\"}"
                    }),
            @GameApi.Note(
                    type = CallType.RESIGN,
                    description = "The other side wins. In a `local` game it is the side to move that resigns."),
            @GameApi.Note(
                    type = CallType.RESTART,
                    description =
                            "A `remote` game can be restarted once both sides have moved. The other player declines a rematch by `abort`.",
                    body = TicTacToeRestart.class,
                    examples = {"same: {}", "swap: {\"swap\": true}"})
        })
public class TicTacToeResource extends GameResource<State, Fact> {
    private final SearchPools pools;

    TicTacToeResource(TicTacToeKind kind, GameCalls calls, SearchPools pools) {
        super(kind, calls);
        this.pools = pools;
    }

    @Override
    protected State fresh(Call call) {
        return call.body(NewTicTacToeGame.class).toState();
    }

    @Override
    protected Rematch<State> rematch(Call call) {
        return call.body(TicTacToeRestart.class).toRematch();
    }

    @POST
    @Path("/games/{id}/move")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Place a mark",
            description = "For the side to move. The computer's answer is in the same reply and version.",
            body = CellJson.class,
            examples = "centre: {\"row\": 1, \"col\": 1}",
            reply = TicTacToeGame.class,
            conflicts = {"game-over", "not-started", "not-your-turn", "cell-taken", "too-many-moves"})
    public CompletionStage<Response> playTicTacToeMove(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "move", CellJson.class, cell -> new Place(cell.toCell("")));
    }

    @POST
    @Path("/games/{id}/undo")
    @Endpoint(
            type = CallType.COMMAND,
            traits = Trait.BODY_OPTIONAL,
            summary = "Take back a move",
            description =
                    "`local`: the last move. `computer`: back to before the caller's last move. `remote`: offers to take back the last move;"
                            + " the other player accepts or declines, and any move declines. It refunds no time, and takes back the increment.",
            body = TicTacToeUndo.class,
            examples = {"plain: {}", "offer: {\"action\": \"offer\"}"},
            reply = TicTacToeGame.class,
            conflicts = {
                "game-over",
                "not-started",
                "nothing-to-undo",
                "no-offer",
                "already-offered",
                "rated-game",
                "too-many-moves"
            })
    public CompletionStage<Response> undoTicTacToeMove(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "undo", TicTacToeUndo.class, TicTacToeUndo::toCommand);
    }

    @POST
    @Path("/games/{id}/draw")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Offer, accept or decline a draw",
            description =
                    "In a `remote` game. Offering against the other side's offer accepts it, and their move declines yours. A side offers once between its moves.",
            body = TicTacToeDraw.class,
            examples = "offer: {\"action\": \"offer\"}",
            reply = TicTacToeGame.class,
            conflicts = {"game-over", "not-started", "no-offer", "already-offered", "not-remote", "too-many-moves"})
    public CompletionStage<Response> drawTicTacToeGame(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "draw", TicTacToeDraw.class, TicTacToeDraw::toCommand);
    }

    @POST
    @Path("/games/{id}/abort")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Abort a game",
            description =
                    "Ends a `remote` game, until both sides have moved, so that it counts for nothing. It also withdraws a seek.",
            reply = TicTacToeGame.class,
            conflicts = {"game-over", "cannot-abort", "too-many-moves"})
    public CompletionStage<Response> abortTicTacToeGame(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "abort", NoBody.class, none -> new Abort());
    }

    @POST
    @Path("/analysis")
    @Endpoint(
            type = CallType.ANALYSIS,
            description = "Searches for up to about 2 s.",
            body = TicTacToePosition.class,
            examples = "fork: {\"board\": [\"X..\", \".O.\", \"..X\"]}",
            reply = TicTacToeAnalysis.class)
    public CompletionStage<Response> analyzeTicTacToePosition(RoutingContext http) {
        TicTacToePosition position = Call.of(http).body(TicTacToePosition.class);
        Board board = position.toBoard();
        Side toMove = position.toMove(board);
        return pools.forAnalysis(
                Call.of(http).actor().share().get(), () -> Replies.json(TicTacToeAnalysis.of(board, toMove)));
    }
}

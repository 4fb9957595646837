package io.gridplay.minesweeper.api;

import io.gridplay.db.Futures;
import io.gridplay.engine.Refusal;
import io.gridplay.http.Call;
import io.gridplay.http.CommandCalls;
import io.gridplay.http.GameCalls;
import io.gridplay.http.ReadCalls;
import io.gridplay.http.Replies;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.paste.PastedBoard;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.challenge.Seals;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Game;
import io.gridplay.play.SearchPools;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/minesweeper")
@Tag(name = MinesweeperKind.TAG)
public class AdviceResource {
    @Schema(description = "Advice on the player's board.")
    public record MinesweeperHint(
            @Schema(description = "The game's version, after the hint was noted.")
            int version,

            @Schema(description = "Always false: a hint unranks the game.")
            boolean ranked,

            MinesweeperAnalysis analysis) {}

    private final ReadCalls<State> reads;
    private final CommandCalls<State, Fact> commands;
    private final SearchPools pools;
    private final Seals seals;

    AdviceResource(MinesweeperKind kind, GameCalls calls, SearchPools pools, Seals seals) {
        reads = calls.reads(kind);
        this.seals = seals;
        commands = calls.commands(kind);
        this.pools = pools;
    }

    @POST
    @Path("/games/{id}/hint")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Get a hint",
            description =
                    "Analyses the visible board. A hint unranks the game. The first on each position is a new version, and counts in `hints`.",
            reply = MinesweeperHint.class,
            conflicts = {"sealed", "game-over", "too-many-moves"})
    public CompletionStage<Response> getMinesweeperHint(@RestPath String id, RoutingContext http) {
        Call call = Call.of(http);
        return commands.play(call, id, "hint", Minesweeper.HINT)
                .exceptionallyCompose(failure -> sealedFirst(call, id, failure))
                .thenCompose(game -> pools.forGames(call.actor().share().get(), () -> {
                    State state = game.state();
                    MinesweeperAnalysis analysis = MinesweeperAnalysis.of(
                            state.board(),
                            state.settings().mines(),
                            state.settings().firstClick());
                    return Replies.json(new MinesweeperHint(game.envelope().version(), state.ranked(), analysis));
                }));
    }

    @POST
    @Path("/analysis")
    @Endpoint(
            type = CallType.ANALYSIS,
            description = "Gives each cell's chance of a mine, and the best one to reveal.",
            body = MinesweeperPosition.class,
            examples = "pattern: {\"board\": [\".....\", \"11211\", \"00000\"], \"mines\": 2}",
            reply = MinesweeperAnalysis.class)
    public CompletionStage<Response> analyzeMinesweeperPosition(RoutingContext http) {
        MinesweeperPosition position = Call.of(http).body(MinesweeperPosition.class);
        PastedBoard board = position.toBoard();
        int mines = position.totalMines(board);
        FirstClick firstClick = position.toFirstClick();
        return pools.forAnalysis(
                Call.of(http).actor().share().get(),
                () -> Replies.json(MinesweeperAnalysis.of(board.rows(), mines, firstClick)));
    }

    /** A sealed attempt says so even once it is over. */
    private CompletableFuture<Game<State>> sealedFirst(Call call, String id, Throwable failure) {
        CompletableFuture<Game<State>> refused = CompletableFuture.failedFuture(failure);
        return Futures.isRefusal(failure, Refusal.Ground.CONFLICT)
                ? reads.game(call, id)
                        .thenCompose(game -> seals.checkUnsealed(game, call.actor()))
                        .thenCompose(unsealed -> refused)
                : refused;
    }
}

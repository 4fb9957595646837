package io.gridplay.minesweeper.api;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.gridplay.db.Database;
import io.gridplay.db.Futures;
import io.gridplay.db.Share;
import io.gridplay.engine.Refusal;
import io.gridplay.http.Call;
import io.gridplay.http.GameCalls;
import io.gridplay.http.ReadCalls;
import io.gridplay.http.Replies;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.minesweeper.halloffame.HallOfFame;
import io.gridplay.minesweeper.replay.Rawvf;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Game;
import io.gridplay.play.GameKind;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.History;
import io.gridplay.play.SearchPools;
import io.gridplay.players.Player;
import io.gridplay.players.Players;
import io.gridplay.store.Envelope;
import io.gridplay.store.LogEntry;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/minesweeper")
@Tag(name = MinesweeperKind.TAG)
public class ReplayResource {
    private record Stored(List<LogEntry> versions, @Nullable String player) {}

    private final MinesweeperKind kind;
    private final ReadCalls<State> reads;
    private final History<State, Fact> history;
    private final Database database;
    private final HallOfFame hallOfFame;
    private final Players players;
    private final SearchPools pools;

    ReplayResource(
            MinesweeperKind kind,
            GameCalls calls,
            GameRegistry registry,
            Database database,
            HallOfFame hallOfFame,
            Players players,
            SearchPools pools) {
        this.kind = kind;
        reads = calls.reads(kind);
        history = registry.of(kind.rules()).history();
        this.database = database;
        this.hallOfFame = hallOfFame;
        this.players = players;
        this.pools = pools;
    }

    @GET
    @Path("/games/{id}/replay.rawvf")
    @Endpoint(
            type = CallType.REPLAY,
            description = "A finished game in RAWVF, the text format that the community's replay players read.",
            produces = "text/plain",
            conflicts = {"sealed", "not-finished", "not-exportable"},
            refusals = Docs.SEALED)
    public CompletionStage<Response> getMinesweeperReplay(@RestPath String id, RoutingContext http) {
        Call call = Call.of(http);
        Share share = call.actor().share().get();
        return reads.game(call, id)
                .thenCompose(game -> kind.guard(game, call.actor(), GameKind.Access.REPLAY)
                        .thenCompose(allowed -> {
                            Instant finishedAt = game.envelope().finishedAt();
                            if (finishedAt == null) {
                                throw Refusal.conflict(
                                        "not-finished", "A replay shows the mines. Finish the game, or resign.");
                            }
                            return pools.forExport(share, () -> export(game, finishedAt, share));
                        }));
    }

    /** The log is read from the export's thread, so that no long game waits in a queue with its moves in memory. */
    private Response export(Game<State> game, Instant finishedAt, Share share) {
        Envelope envelope = game.envelope();
        Stored stored = Futures.join(database.query(
                share, () -> new Stored(history.versions(game, 0, envelope.version()), nameOfPlayer(envelope))));
        List<Rawvf.Step> steps = stored.versions().stream()
                .flatMap(version -> kind.rules().codec().decodeFacts(requireNonNull(version.facts())).stream()
                        .map(fact -> new Rawvf.Step(fact, version.at())))
                .toList();
        String replay = new Rawvf(game.state(), envelope.startedAt(), finishedAt, stored.player()).write(steps);
        return Replies.of(200, "text/plain; charset=utf-8", replay.getBytes(UTF_8))
                .header("Content-Disposition", "attachment; filename=\"gridplay-" + game.id() + ".rawvf\"")
                .build();
    }

    /** The name on the score, or else the player's own. None for a banned player, or where several people played. */
    private @Nullable String nameOfPlayer(Envelope game) {
        List<Player> visible = game.players().size() > 1 ? List.of() : players.visible(game.players());
        if (visible.isEmpty()) {
            return null;
        }
        String onScore = hallOfFame.nameOf(game.id());
        return onScore == null ? visible.get(0).name() : onScore;
    }
}

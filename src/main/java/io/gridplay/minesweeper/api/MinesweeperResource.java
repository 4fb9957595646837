package io.gridplay.minesweeper.api;

import io.gridplay.http.Call;
import io.gridplay.http.GameCalls;
import io.gridplay.http.GameResource;
import io.gridplay.http.json.CellJson;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.GameApi;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Rematch;
import io.smallrye.common.annotation.NonBlocking;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/minesweeper")
@Tag(name = MinesweeperKind.TAG, description = "Create a game, paste its `token` into Authorize, and reveal a cell.")
@GameApi(
        name = "Minesweeper",
        snapshot = MinesweeperGame.class,
        summary = MinesweeperSummary.class,
        notes = {
            @GameApi.Note(
                    type = CallType.CREATE,
                    description = "The mines are laid at the first reveal.",
                    body = NewMinesweeperGame.class,
                    examples = {
                        "beginner: {\"preset\": \"beginner\"}",
                        "no-guess: {\"preset\": \"expert\", \"noGuess\": true}",
                        "custom: {\"rows\": 10, \"cols\": 20, \"mines\": 30, \"seed\": \"daily\"}",
                        "layout: {\"layout\": [\"*....\", \"...*.\", \".....\", \".*...\", \".....\"]}"
                    }),
            @GameApi.Note(type = CallType.READ, refusals = Docs.SEALED),
            @GameApi.Note(type = CallType.HISTORY, refusals = Docs.SEALED),
            @GameApi.Note(type = CallType.PICTURE, refusals = Docs.SEALED),
            @GameApi.Note(type = CallType.EVENTS, refusals = Docs.SEALED),
            @GameApi.Note(type = CallType.DELETE, conflicts = "sealed"),
            @GameApi.Note(
                    type = CallType.RESIGN,
                    description = "Loses the game, and shows the mines unless it is an attempt."),
            @GameApi.Note(
                    type = CallType.RESTART,
                    description =
                            "It gets fresh mines, unless a `seed` or `layout` carries over. On a shared board it seats the creator alone, and the same `invite` joins it. That of an attempt is an ordinary game on the same layout.",
                    conflicts = "sealed",
                    body = MinesweeperResource.MinesweeperRestart.class,
                    examples = {"plain: {}", "new-invite: {\"newInvite\": true}"})
        })
public class MinesweeperResource extends GameResource<State, Fact> {
    @Schema(description = "The presets.")
    public record MinesweeperPresets(
            @Schema(description = "Each preset's settings.") List<MinesweeperSettings> items) {}

    @Schema(description = "What a restart changes.")
    public record MinesweeperRestart(
            @Schema(
                    nullable = true,
                    description =
                            "Gives the next shared board an invite of its own, so that the old one does not join it.")
            @Nullable
            Boolean newInvite) {}

    MinesweeperResource(MinesweeperKind kind, GameCalls calls) {
        super(kind, calls);
    }

    @Override
    protected State fresh(Call call) {
        return call.body(NewMinesweeperGame.class).toState();
    }

    @Override
    protected Rematch<State> rematch(Call call) {
        boolean newInvite =
                Boolean.TRUE.equals(call.body(MinesweeperRestart.class).newInvite());
        return newInvite ? new Rematch<>(UnaryOperator.identity(), true, "new invite") : Rematch.plain();
    }

    @GET
    @Path("/presets")
    @NonBlocking
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "List the presets",
            description = "Each one's settings can be posted as they are.")
    public MinesweeperPresets listMinesweeperPresets() {
        return new MinesweeperPresets(Stream.of(Preset.values())
                .map(preset -> MinesweeperSettings.of(preset.settings(false)))
                .toList());
    }

    @POST
    @Path("/games/{id}/reveal")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Reveal a cell",
            description =
                    "Opens a hidden or `?` cell; on an open or flagged one, nothing. A zero floods, but never opens or passes a flag.",
            body = CellJson.class,
            examples = "centre: {\"row\": 4, \"col\": 4}",
            reply = MinesweeperGame.class,
            conflicts = {"game-over", "too-many-moves"})
    public CompletionStage<Response> revealMinesweeperCell(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "reveal", CellJson.class, cell -> MoveRequests.single(Fact.Type.REVEAL, cell));
    }

    @POST
    @Path("/games/{id}/flag")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Flag a cell",
            description = "Changes a hidden cell's mark, before the first reveal too; on an open cell, nothing.",
            body = MoveRequests.MinesweeperFlag.class,
            examples = {"toggle: {\"row\": 0, \"col\": 0}", "question: {\"row\": 0, \"col\": 1, \"mark\": \"question\"}"
            },
            reply = MinesweeperGame.class,
            conflicts = {"game-over", "too-many-moves"})
    public CompletionStage<Response> flagMinesweeperCell(@RestPath String id, RoutingContext http) {
        return commands.play(
                http, id, "flag", MoveRequests.MinesweeperFlag.class, MoveRequests.MinesweeperFlag::toCommand);
    }

    @POST
    @Path("/games/{id}/chord")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Reveal around a number",
            description =
                    "On an open cell with as many flags around it as its number, reveals all its other neighbours, even if one is a mine. Otherwise nothing.",
            body = CellJson.class,
            examples = "centre: {\"row\": 4, \"col\": 4}",
            reply = MinesweeperGame.class,
            conflicts = {"game-over", "too-many-moves"})
    public CompletionStage<Response> chordMinesweeperCell(@RestPath String id, RoutingContext http) {
        return commands.play(http, id, "chord", CellJson.class, cell -> MoveRequests.single(Fact.Type.CHORD, cell));
    }

    @POST
    @Path("/games/{id}/moves")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Play several moves",
            description = "Up to 1,000 reveals, flags and chords, in order, as one version.",
            body = MoveRequests.MinesweeperMoves.class,
            examples =
                    "two: {\"moves\": [{\"type\": \"flag\", \"row\": 0, \"col\": 0}, {\"type\": \"reveal\", \"row\": 4, \"col\": 4}]}",
            reply = MinesweeperGame.class,
            conflicts = {"game-over", "too-many-moves"})
    public CompletionStage<Response> playMinesweeperMoves(@RestPath String id, RoutingContext http) {
        return commands.play(
                http, id, "moves", MoveRequests.MinesweeperMoves.class, MoveRequests.MinesweeperMoves::toCommand);
    }
}

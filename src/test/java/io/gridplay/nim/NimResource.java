package io.gridplay.nim;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Rules;
import io.gridplay.http.Call;
import io.gridplay.http.GameCalls;
import io.gridplay.http.GameResource;
import io.gridplay.http.ServedGame;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.GameApi;
import io.gridplay.http.picture.BoardPainter;
import io.gridplay.http.picture.Canvas;
import io.gridplay.http.picture.Shape;
import io.gridplay.http.picture.Tiles;
import io.gridplay.play.Game;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jboss.resteasy.reactive.RestPath;

@Path("/v1/nim")
@GameApi(
        name = "Nim",
        snapshot = NimResource.NimGame.class,
        summary = NimResource.NimSummary.class,
        notes = @GameApi.Note(type = CallType.CREATE, body = NimResource.NewNim.class))
public class NimResource extends GameResource<Nim.Table, Nim.Event> {
    private static final BoardPainter PAINTER = new BoardPainter(new Tiles() {
        @Override
        public String symbols() {
            return "|.";
        }

        @Override
        public int largestCell() {
            return 64;
        }

        @Override
        public void paint(Canvas canvas, char symbol, boolean shaded) {
            canvas.fill(symbol == '|' ? Shape.line(0, -0.4, 0, 0.4).grown(0.05) : Shape.disc(0, 0, 0.05), Canvas.INK);
        }
    });

    @Singleton
    public static class NimKind implements ServedGame<Nim.Table, Nim.Event> {
        @Override
        public Rules<Nim.Table, Nim.Event> rules() {
            return Nim.RULES;
        }

        @Override
        public Snapshot snapshot(Game<Nim.Table> game, Viewer viewer) {
            return new NimGame(game, viewer);
        }

        @Override
        public GameJson summary(Game<Nim.Table> game, Viewer viewer) {
            return new NimSummary(game, viewer);
        }

        @Override
        public byte[] picture(Game<Nim.Table> game, Viewer viewer, Cell latestCell) {
            return PAINTER.draw(snapshot(game, viewer).board(), null);
        }
    }

    @Schema(description = "A game of Nim without its board.")
    public static class NimSummary extends GameJson {
        public final String status;

        @Schema(nullable = true)
        public final String invite;

        NimSummary(Game<Nim.Table> game, Viewer viewer) {
            super(game, viewer);
            status = game.envelope().status();
            invite = viewer.invite();
        }
    }

    @Schema(description = "A game of Nim at one version.")
    public static final class NimGame extends NimSummary implements Snapshot {
        public final List<String> board;

        NimGame(Game<Nim.Table> game, Viewer viewer) {
            super(game, viewer);
            board = List.of("|".repeat(game.state().sticks())
                    + ".".repeat(Nim.STICKS - game.state().sticks()));
        }

        @Override
        public List<String> board() {
            return board;
        }

        @Override
        public String statusLine() {
            return status;
        }
    }

    @Schema(description = "The seats, and the milliseconds for a take.")
    public record NewNim(Integer seats, Integer millis) {}

    @Schema(description = "How many sticks.")
    public record NimSticks(Integer count) {}

    @Schema(description = "How many sticks to take.")
    public record NimAdvice(int take) {}

    NimResource(NimKind kind, GameCalls calls) {
        super(kind, calls);
    }

    @Override
    protected Nim.Table fresh(Call call) {
        NewNim body = call.body(NewNim.class);
        return Nim.Table.of(requireNonNullElse(body.seats(), 1), requireNonNullElse(body.millis(), 0));
    }

    @POST
    @Path("/games/{id}/take")
    @Endpoint(
            type = CallType.COMMAND,
            summary = "Take sticks",
            body = NimSticks.class,
            reply = NimGame.class,
            conflicts = {"game-over", "not-started", "not-your-turn"})
    public CompletionStage<Response> takeNimSticks(@RestPath String id, RoutingContext http) {
        return commands.play(
                http, id, "take", NimSticks.class, take -> new Nim.Take(Fields.required(take.count(), "count")));
    }

    /** An ordinary typed route. */
    @POST
    @Path("/advice")
    @Endpoint(type = CallType.PUBLIC, summary = "Get advice")
    public NimAdvice getNimAdvice(NimSticks left, @QueryParam("most") Integer most) {
        int count = Fields.within(Fields.required(left.count(), "count"), 0, 100, "count");
        return new NimAdvice(count % (requireNonNullElse(most, 2) + 1));
    }
}

package io.gridplay.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.http.json.Json;
import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Game;
import jakarta.ws.rs.core.Response;

/** Replies that are rendered by hand, on the routes where that pays. */
public final class Replies {
    private Replies() {}

    public static Response json(Object body) {
        return of(200, Accept.JSON, Json.write(body)).build();
    }

    public static Response.ResponseBuilder of(int status, String type, byte[] body) {
        return Response.status(status).header("Content-Type", type).entity(body);
    }

    /** The game as the caller may see it, as JSON or as text. */
    public static <S> Response.ResponseBuilder snapshot(int status, Call call, ServedGame<S, ?> kind, Game<S> game) {
        return snapshot(status, call, kind, game, Viewer.of(game, call.actor(), null));
    }

    static <S> Response.ResponseBuilder snapshot(
            int status, Call call, ServedGame<S, ?> kind, Game<S> game, Viewer viewer) {
        Snapshot snapshot = kind.snapshot(game, viewer);
        if (call.wantsText()) {
            byte[] text = TextBoard.draw(snapshot, game.envelope(), viewer).getBytes(UTF_8);
            return of(status, Accept.TEXT + "; charset=utf-8", text);
        }
        return of(status, Accept.JSON, Json.write(snapshot))
                .header("ETag", EntityTags.of(game.envelope().version()));
    }

    /** Adds the game's path. */
    public static Response located(Response.ResponseBuilder reply, Game<?> game) {
        return reply.header("Location", "/v1/" + game.rules().kind() + "/games/" + game.id())
                .build();
    }
}

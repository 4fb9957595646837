package io.gridplay.http;

import static java.util.concurrent.CompletableFuture.failedFuture;

import io.gridplay.engine.Command;
import io.gridplay.engine.Refusal;
import io.gridplay.http.json.NoBody;
import io.gridplay.http.json.Viewer;
import io.gridplay.play.Actor;
import io.gridplay.play.Caller;
import io.gridplay.play.Creation;
import io.gridplay.play.Game;
import io.gridplay.play.Games;
import io.gridplay.play.Rematch;
import io.gridplay.players.Logins;
import io.gridplay.players.Newcomer;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.core.Response;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The calls that change games. Refusals come in the contract's order: 401, 404, 403, 400, then the game's own. */
public final class CommandCalls<S, F> {
    private final ServedGame<S, F> kind;
    private final Games<S, F> games;
    private final Authenticator authenticator;
    private final Logins logins;

    CommandCalls(ServedGame<S, F> kind, Games<S, F> games, Authenticator authenticator, Logins logins) {
        this.kind = kind;
        this.games = games;
        this.authenticator = authenticator;
        this.logins = logins;
    }

    /** {@code operation} is stored with idempotency keys, so it never changes. */
    public <B> CompletionStage<Response> play(
            RoutingContext http, String id, String operation, Class<B> body, Function<B, Command<S, F>> command) {
        Call call = Call.of(http);
        return show(
                call,
                asPlayer(
                        call,
                        id,
                        gameId -> games.play(gameId, call.caller(operation), command.apply(call.body(body)))));
    }

    /** A command with no body, whose reply is not a snapshot. */
    public CompletableFuture<Game<S>> play(Call call, String id, String operation, Command<S, F> command) {
        return asPlayer(call, id, gameId -> games.play(gameId, bodiless(call, operation), command));
    }

    /** For a call that only a game's players may make. {@code start} reads the request, and must itself check the seat. */
    public <T> CompletableFuture<T> asPlayer(Call call, String id, Function<UUID, CompletableFuture<T>> start) {
        return inOrder(id, start, game -> call.actor().seatIn(game.envelope()));
    }

    CompletionStage<Response> create(Call call, Function<Call, S> fresh) {
        if (call.actor().role() != Actor.Role.SPECTATOR) {
            return games.create(call.caller("create"), Creation.of(fresh.apply(call), null))
                    .thenApply(game -> Replies.located(Replies.snapshot(201, call, kind, game), game));
        }
        if (call.caller("create").idempotencyKey() != null) {
            throw Refusal.invalid("Idempotency-Key", "needs a token; get one from POST /v1/players first");
        }
        Newcomer newcomer = Newcomer.draw();
        Actor actor = authenticator.asPlayer(newcomer.login(), call.request()).actor();
        return games.create(Caller.of(actor), Creation.of(fresh.apply(call), newcomer.toRow()))
                .thenApply(game -> {
                    logins.remember(newcomer);
                    Viewer viewer = Viewer.of(game, actor, newcomer.token());
                    return Replies.located(Replies.snapshot(201, call, kind, game, viewer), game);
                });
    }

    CompletionStage<Response> resign(Call call, String id) {
        return show(call, asPlayer(call, id, gameId -> games.resign(gameId, bodiless(call, "resign"))));
    }

    CompletionStage<Response> join(Call call, String id, Supplier<String> invite) {
        return show(call, inOrder(id, gameId -> games.join(gameId, call.caller("join"), invite.get()), game -> {}));
    }

    CompletionStage<Response> restart(Call call, String id, Function<Call, Rematch<S>> rematch) {
        return asPlayer(call, id, gameId -> games.restart(gameId, call.caller("restart"), rematch.apply(call)))
                .thenApply(next -> Replies.located(
                        Replies.snapshot(next.isNew() ? 201 : 200, call, kind, next.game()), next.game()));
    }

    CompletionStage<Response> delete(Call call, String id) {
        return asPlayer(
                call,
                id,
                gameId -> games.delete(gameId, call.caller("delete"))
                        .thenApply(deleted -> Response.noContent().build()));
    }

    /** A sound request needs no look at the game first. A faulty one does, since 404 and 403 come before 400. */
    private <T> CompletableFuture<T> inOrder(
            String id, Function<UUID, CompletableFuture<T>> start, Consumer<Game<S>> checkAllowed) {
        UUID gameId = Ids.ofGame(id, games.rules());
        try {
            return start.apply(gameId);
        } catch (Refusal refusal) {
            if (refusal.ground() != Refusal.Ground.INVALID) {
                throw refusal;
            }
            return games.current(gameId).thenAccept(checkAllowed).thenCompose(allowed -> failedFuture(refusal));
        }
    }

    private static Caller bodiless(Call call, String operation) {
        call.body(NoBody.class);
        return call.caller(operation);
    }

    private CompletableFuture<Response> show(Call call, CompletableFuture<Game<S>> result) {
        return result.thenApply(game -> Replies.snapshot(200, call, kind, game).build());
    }
}

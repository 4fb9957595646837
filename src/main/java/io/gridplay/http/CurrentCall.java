package io.gridplay.http;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.Database;
import io.gridplay.engine.Refusal;
import io.gridplay.play.Actor;
import io.gridplay.players.Login;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The call that a typed resource is serving. Its methods must be called before the resource method returns. */
@RequestScoped
public class CurrentCall {
    private final Call call;
    private final Database database;

    CurrentCall(RoutingContext http, Database database) {
        call = Call.of(http);
        this.database = database;
    }

    public Call get() {
        return call;
    }

    public Actor actor() {
        return call.actor();
    }

    /** For a call that needs a player. */
    public Login login() {
        return requireNonNull(call.identity().login());
    }

    /** The player that the query names, or else the caller. */
    public UUID playerOrCaller(@Nullable UUID named) {
        if (named != null) {
            return named;
        }
        return switch (actor().role()) {
            case SPECTATOR -> throw Refusal.unauthorized("Name a player with ?player=, or send your own credential.");
            case OPERATOR -> throw Refusal.invalid("player", "is required, since the operator is no player");
            default -> actor().requirePlayer();
        };
    }

    /** Reads off the event loop, in the caller's turn. */
    public <T> CompletableFuture<T> query(Supplier<T> query) {
        return database.query(actor().share().get(), query);
    }

    /** Writes off the event loop, in the caller's turn. */
    public <T> CompletableFuture<T> transaction(Supplier<T> work) {
        return database.transaction(actor().share().get(), work);
    }

    /** The same, for a call that answers 204. */
    public CompletableFuture<Void> change(Runnable work) {
        return transaction(() -> {
                    work.run();
                    return true;
                })
                .thenAccept(done -> {});
    }
}

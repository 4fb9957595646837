package io.gridplay.http;

import io.gridplay.db.Database;
import io.gridplay.play.Actor;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.RequestScoped;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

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

    /** Reads off the event loop, in the caller's turn. */
    public <T> CompletableFuture<T> query(Supplier<T> query) {
        return database.query(actor().share().get(), query);
    }

    /** Writes off the event loop, in the caller's turn. */
    public <T> CompletableFuture<T> transaction(Supplier<T> work) {
        return database.transaction(actor().share().get(), work);
    }
}

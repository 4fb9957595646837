package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.engine.Rules;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** One kind of game, as a bean. {@link GameRegistry} builds a runtime for each. */
public interface GameKind<S, F> {
    /** What a guard is asked to allow. */
    enum Access {
        READ,
        /** A download that shows all of a finished game's secrets. It is asked for after {@code READ}. */
        REPLAY,
        RESTART,
        DELETE
    }

    Rules<S, F> rules();

    /** What the listeners of results need to know of a game that has ended. Jackson stores it with the result. */
    default Object resultDetails(Game<S> game) {
        return Map.of();
    }

    /** Runs in the transaction in which a request deletes a game, before its row goes. */
    default void deletingHere(Game<S> game) {}

    /** Fails with a refusal where more than the rules decides, such as a table of the game's own. It must not block. */
    default CompletableFuture<?> guard(Game<S> game, Actor actor, Access access) {
        return completedFuture(true);
    }
}

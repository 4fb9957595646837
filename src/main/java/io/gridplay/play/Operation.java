package io.gridplay.play;

import io.gridplay.engine.Effort;
import io.gridplay.engine.Seat;
import io.gridplay.store.LogEntry;
import java.util.concurrent.CompletableFuture;

/** One kind of change to a game, with its reply {@code R}. {@link Round} calls these methods in this order. */
interface Operation<S, F, R> {
    /** Gives the seat that it acts for. Refuses an actor who may not do it, and then what no state could accept. */
    Seat admit(Draft<S, F> draft, Actor actor);

    /** The reply to a retry, whose first attempt made this entry. It runs once the round has been committed. */
    CompletableFuture<R> repeat(Game<S> game, LogEntry first, Actor actor);

    /** Refuses what the present state does not allow, before any effort is spent. */
    default void check(Draft<S, F> draft) {}

    default Effort effort(S state) {
        return Effort.LIGHT;
    }

    /** It changes the draft only once nothing can refuse it any more. */
    R apply(Draft<S, F> draft, Step step);

    /** Whether it runs statements of its own, and so must be decided in a transaction that holds the game's lock. */
    default boolean needsLock() {
        return false;
    }
}

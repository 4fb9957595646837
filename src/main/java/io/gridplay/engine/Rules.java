package io.gridplay.engine;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One kind of game, with immutable states {@code S} and facts {@code F}.
 *
 * <p>A command plus chance, time or search gives facts, and applying facts is pure. The log holds facts, so a replay
 * needs no generator, no clock and no search. The defaults are those of a game for one player, with no deadline.
 */
public interface Rules<S, F> {
    /** The game's name in paths and in the database. */
    String kind();

    List<String> statuses();

    String status(S state);

    /** Whether play has begun, which starts {@code elapsedMs}. Once true, it stays so. */
    boolean isStarted(S state);

    boolean isOver(S state);

    /** How a game that is over ended. */
    Outcome outcome(S state);

    S apply(S state, List<F> facts);

    Action describe(S state, F fact);

    /** What happens in version 0 without a player's doing, such as the computer's first move. */
    default Command<S, F> opening() {
        return (state, seat, context) -> Change.none(state);
    }

    /** How many seats are taken. */
    default int seats(S state) {
        return 1;
    }

    /** The side that a seat plays, in games that have sides. */
    default @Nullable String sideOf(S state, Seat seat) {
        return null;
    }

    /** Whether it cannot be played until somebody joins. */
    default boolean isWaiting(S state) {
        return false;
    }

    /** Whether its creator is shown an invite. A game gets one only if this holds when it is created. */
    default boolean isInviting(S state) {
        return isWaiting(state);
    }

    default boolean hasFreeSeat(S state) {
        return isWaiting(state);
    }

    /** Takes the next free seat. */
    default Change<S, F> join(S state, CommandContext context) {
        return Change.none(state);
    }

    /** Whether a seat may resign, restart or delete the game. */
    default boolean mayEnd(S state, Seat seat) {
        return true;
    }

    Change<S, F> resign(S state, Seat seat, CommandContext context);

    /** What happens to an unfinished game, waiting or not, when one of its players is banned or deleted. */
    default Change<S, F> leave(S state, Seat seat, CommandContext context) {
        return Change.none(state);
    }

    /** When an unfinished game ends if nobody acts. */
    default @Nullable Instant deadline(S state) {
        return null;
    }

    /** Ends a game whose deadline has come. */
    default Change<S, F> timeOut(S state, CommandContext context) {
        throw new UnsupportedOperationException(kind() + " has no deadlines");
    }

    /** Refuses a restart that the game does not allow yet. */
    default void checkRestart(S state) {}

    /** A new game with the same settings, before its opening. It seats the first {@link #seats} players of this one. */
    S rematch(S state);

    Codec<S, F> codec();

    /** Roughly the bytes of heap that the state holds. */
    int weight(S state);

    default Change<S, F> change(S state, F fact) {
        return new Change<>(apply(state, List.of(fact)), List.of(fact));
    }
}

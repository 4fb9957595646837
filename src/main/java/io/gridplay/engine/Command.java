package io.gridplay.engine;

/** What a player asks of a game. It is decided again whenever the cached state that it was decided on proves stale. */
@FunctionalInterface
public interface Command<S, F> {
    /** Gives the facts that the command leads to, or throws a {@link Refusal}. The game is not over. */
    Change<S, F> decide(S state, Seat seat, CommandContext context);

    /** Refuses a seat that may not give this command. */
    default void authorize(S state, Seat seat) {}

    /** Refuses what no state of this game could accept, such as a cell off the board. */
    default void validate(S state) {}

    default Effort effort(S state) {
        return Effort.LIGHT;
    }

    /** Whether it may be given before the other players have joined. */
    default boolean isAllowedWhileWaiting() {
        return false;
    }

    /** The arguments in one spelling, which tells a retry from another request. Its hash is stored. */
    default String arguments() {
        return "";
    }
}

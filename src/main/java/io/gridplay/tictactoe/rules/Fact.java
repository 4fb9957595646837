package io.gridplay.tictactoe.rules;

import org.jspecify.annotations.Nullable;

/**
 * One action that changed a game.
 *
 * @param side who acted; null if the service did, or a seeker who has no side yet
 * @param cell where a move went, or the earliest mark that an undo took back
 * @param millis in a game with a clock, the time since the last timed fact, or for the first since the epoch
 */
public record Fact(Type type, @Nullable Side side, int cell, long millis) {
    /** Stored by position, in four bits: add at the end only. */
    public enum Type {
        MOVE,
        UNDO,
        OFFER_UNDO,
        /** In a seek, it also settles the sides. */
        JOIN,
        RESIGN,
        DECLINE_UNDO,
        OFFER_DRAW,
        DECLINE_DRAW,
        ACCEPT_DRAW,
        ABORT,
        /** Its side ran out of time. */
        TIMEOUT,
        /** Its side was drawn for the creator. */
        ASSIGN_SIDE,
        /** A seek's wait begins, or the time for the first move of a paired game's rematch. */
        START;

        public boolean hasCell() {
            return this == MOVE || this == UNDO;
        }

        boolean isTimed() {
            return hasCell() || this == JOIN || this == START;
        }
    }

    public static Fact of(Type type, @Nullable Side side) {
        return new Fact(type, side, 0, 0);
    }
}

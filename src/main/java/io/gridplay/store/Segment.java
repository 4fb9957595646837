package io.gridplay.store;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A run of a game's log that has a row of its own, and never changes.
 *
 * @param version with {@code actions} and {@code at}, the game's after the last entry
 * @param entries in {@link LogFormat}
 * @param checkpoint the state after the last entry, from which later versions replay
 */
public record Segment(UUID gameId, int version, int actions, Instant at, byte[] entries, byte @Nullable [] checkpoint) {

    public static Segment endingAt(Envelope game, byte[] entries, byte @Nullable [] checkpoint) {
        return new Segment(game.id(), game.version(), game.actions(), game.changedAt(), entries, checkpoint);
    }
}

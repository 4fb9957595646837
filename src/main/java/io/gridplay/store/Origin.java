package io.gridplay.store;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when a game is created.
 *
 * @param invite the secret that others join with
 * @param oldInviteHash of the invite that 1.0.0 gave out, which it did not store
 */
public record Origin(
        UUID id,
        String kind,
        Instant createdAt,
        @Nullable String invite,
        @Nullable UUID oldInviteHash,
        @Nullable String group,
        @Nullable UUID challengeId) {

    /** Keeps the invite out of logs. */
    @Override
    public String toString() {
        return kind + " " + id;
    }
}

package io.gridplay.players;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A person or a program that plays. Games know players by their ids alone. */
public record Player(
        UUID id,
        @Nullable String name,
        boolean bot,
        boolean banned,
        @Nullable String externalId) {
    /** Enough for "oidc:" and the longest subject that OpenID Connect allows. */
    public static final int LONGEST_EXTERNAL_ID = 260;

    /** Keeps the external id out of logs. */
    @Override
    public String toString() {
        return "Player " + id;
    }
}

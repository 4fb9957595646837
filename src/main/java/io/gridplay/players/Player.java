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

    /** Keeps the external id out of logs. */
    @Override
    public String toString() {
        return "Player " + id;
    }
}

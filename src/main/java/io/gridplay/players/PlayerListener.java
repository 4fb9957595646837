package io.gridplay.players;

import java.util.UUID;

/** A bean that keeps rows about players. Each method runs in a transaction that stores what they write. */
public interface PlayerListener {
    /** The player's name, bot mark or ban has changed. */
    default void changed(Player before, Player after) {}

    /**
     * Removes what is kept about a player who is being deleted. No result is settled meanwhile. It is called again after
     * a crash, and for as long as it says that more is left, so one call must take well under a second.
     */
    default boolean eraseSome(UUID playerId) {
        return false;
    }

    /** Removes what the results of the player's last games still needed. No result is settled meanwhile. */
    default void eraseLast(UUID playerId) {}
}

package io.gridplay.http;

import io.gridplay.play.Actor;
import io.gridplay.players.Login;
import io.gridplay.players.Player;
import org.jspecify.annotations.Nullable;

/**
 * Who is calling.
 *
 * @param login null unless it is a player
 * @param viaBackend whether a service key vouches for the player
 */
public record Identity(Actor actor, @Nullable Login login, boolean viaBackend) {
    public @Nullable Player player() {
        return login == null ? null : login.player();
    }
}

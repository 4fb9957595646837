package io.gridplay.players;

import io.gridplay.engine.Sha256;
import io.gridplay.play.Secrets;
import io.gridplay.store.Inserter;
import java.util.UUID;

/** A player who is not stored yet, with their first token. */
public record Newcomer(Player player, String token) {
    public static Newcomer draw() {
        return new Newcomer(new Player(UUID.randomUUID(), null, false, false, null), Secrets.newToken());
    }

    public Inserter.NewPlayer toRow() {
        return new Inserter.NewPlayer(player.id(), Sha256.of(token), null);
    }

    public Login login() {
        return new Login(player, token, null, System.nanoTime());
    }

    /** Keeps the token out of logs. */
    @Override
    public String toString() {
        return player.toString();
    }
}

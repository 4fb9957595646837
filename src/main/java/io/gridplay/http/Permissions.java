package io.gridplay.http;

import io.gridplay.ServiceSettings;
import io.gridplay.engine.Refusal;
import io.gridplay.http.openapi.Trait;
import io.gridplay.play.Actor;
import io.gridplay.players.Player;
import io.gridplay.players.Players;
import jakarta.inject.Singleton;
import java.util.Set;

/** Which kinds of caller may make which calls. Whose game or challenge it is, is for the call itself to check. */
@Singleton
class Permissions {
    private final boolean isPrivate;

    Permissions(ServiceSettings settings) {
        isPrivate = !settings.anonymous();
    }

    void check(Identity caller, Set<Trait> traits) {
        Player player = caller.player();
        if (player != null) {
            checkPlayer(player, traits);
        } else if (caller.actor().role() == Actor.Role.OPERATOR) {
            checkOperator(traits);
        } else {
            checkSpectator(traits);
        }
    }

    private void checkPlayer(Player player, Set<Trait> traits) {
        if (traits.contains(Trait.NEEDS_OPERATOR)) {
            throw Refusal.forbidden("Only the operator can do this. Send an operator's key.");
        }
        if (isPrivate && player.externalId() == null) {
            throw onlySignedIn();
        }
        if (player.banned() && !traits.contains(Trait.ALLOWS_BANNED)) {
            throw Players.banned();
        }
    }

    private static void checkOperator(Set<Trait> traits) {
        boolean forPlayers = traits.contains(Trait.NEEDS_PLAYER) || traits.contains(Trait.CREATES);
        if (forPlayers && !traits.contains(Trait.ALLOWS_OPERATOR)) {
            throw Refusal.forbidden("The operator is no player. Send a player's credential.");
        }
    }

    private void checkSpectator(Set<Trait> traits) {
        if (traits.contains(Trait.NEEDS_OPERATOR)) {
            throw Refusal.unauthorized("This call needs an operator's key, as \"Authorization: Bearer <key>\".");
        }
        if (isPrivate && !traits.contains(Trait.WATCHES)) {
            throw traits.contains(Trait.IGNORES_CREDENTIAL)
                    ? onlySignedIn()
                    : Refusal.unauthorized("This service is private. Send \"Authorization: Bearer <credential>\".");
        }
        if (traits.contains(Trait.NEEDS_PLAYER)) {
            throw Refusal.unauthorized(
                    "This call needs a token. Send the one that you got with your first game as \"Authorization: Bearer <token>\".");
        }
    }

    private static Refusal onlySignedIn() {
        return Refusal.forbidden("This service is private: its players come through its backend or its sign-in.");
    }
}

package io.gridplay.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Share;
import io.gridplay.engine.Refusal;
import io.gridplay.http.openapi.Trait;
import io.gridplay.play.Actor;
import io.gridplay.players.Player;
import io.gridplay.players.Tokens;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds out who is calling. */
@Singleton
class Authenticator {
    private static final String SCHEME = "Bearer ";

    private final Tokens tokens;
    private final ClientAddress addresses;

    Authenticator(Tokens tokens, ClientAddress addresses) {
        this.tokens = tokens;
        this.addresses = addresses;
    }

    /** A credential that was never issued is refused, never taken as none. */
    CompletableFuture<Identity> identify(HttpServerRequest request, Endpoints.Route route) {
        if (route.traits().contains(Trait.IGNORES_CREDENTIAL) || request.getHeader("Authorization") == null) {
            if (route.traits().contains(Trait.NEEDS_PLAYER) || route.traits().contains(Trait.NEEDS_OPERATOR)) {
                throw Refusal.unauthorized(
                        "This call needs a token. Send the one that you got with your first game as \"Authorization: Bearer <token>\".");
            }
            Supplier<Share> share = () -> new Share(addresses.of(request), request.path());
            return completedFuture(new Identity(new Actor(Actor.Role.SPECTATOR, null, null, share), null));
        }
        return tokens.playerOf(requireNonNullElse(bearerToken(request), ""))
                .thenApply(player -> asPlayer(
                        player.orElseThrow(
                                () -> Refusal.unauthorized(
                                        "This token was never issued. Send \"Authorization: Bearer <token>\" with yours, or get one from POST /v1/players.")),
                        request));
    }

    static @Nullable String bearerToken(HttpServerRequest request) {
        String header = request.getHeader("Authorization");
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : null;
    }

    Identity asPlayer(Player player, HttpServerRequest request) {
        Supplier<Share> share = () -> new Share(addresses.of(request), player.id());
        return new Identity(new Actor(Actor.Role.PLAYER, player.id(), null, share), player);
    }
}

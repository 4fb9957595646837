package io.gridplay.http;

import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Share;
import io.gridplay.engine.Refusal;
import io.gridplay.http.openapi.Trait;
import io.gridplay.play.Actor;
import io.gridplay.players.Issuer;
import io.gridplay.players.Keys;
import io.gridplay.players.Login;
import io.gridplay.players.Logins;
import io.gridplay.players.Player;
import io.gridplay.players.VisibleAscii;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds out who is calling. A credential that is no good is refused, never taken as none. */
@Singleton
class Authenticator {
    private static final String SCHEME = "Bearer ";
    private static final String USER = "Gridplay-User";
    private static final String GROUP = "Gridplay-Group";
    private static final int LONGEST_GROUP = 64;

    private final Keys keys;
    private final Issuer issuer;
    private final Logins logins;
    private final ClientAddress addresses;
    private final DatabaseClock clock;

    Authenticator(Keys keys, Issuer issuer, Logins logins, ClientAddress addresses, DatabaseClock clock) {
        this.keys = keys;
        this.issuer = issuer;
        this.logins = logins;
        this.addresses = addresses;
        this.clock = clock;
    }

    CompletableFuture<Identity> identify(HttpServerRequest request, Endpoints.Route route) {
        if (route.traits().contains(Trait.IGNORES_CREDENTIAL)) {
            return completedFuture(asSpectator(request));
        }
        if (request.getHeader("Authorization") == null) {
            if (has(request, USER) || has(request, GROUP)) {
                throw Refusal.unauthorized(
                        USER + " and " + GROUP + " need a key. Send it as \"Authorization: Bearer <key>\".");
            }
            return completedFuture(asSpectator(request));
        }
        String credential = requireNonNullElse(bearerToken(request), "");
        int backend = keys.serviceKeyNumber(credential);
        if (backend >= 0) {
            return asBackendsUser(backend, request);
        }
        if (keys.isOperatorKey(credential)) {
            return completedFuture(asOperator(request));
        }
        return login(credential).thenApply(login -> {
            refuseUser(request);
            if (has(request, GROUP)) {
                throw Refusal.forbidden("Only a service key or an operator's key may come with " + GROUP + ".");
            }
            return asPlayer(login, request);
        });
    }

    static @Nullable String bearerToken(HttpServerRequest request) {
        String header = request.getHeader("Authorization");
        return header != null && header.regionMatches(true, 0, SCHEME, 0, SCHEME.length())
                ? header.substring(SCHEME.length()).strip()
                : null;
    }

    Identity asPlayer(Login login, HttpServerRequest request) {
        UUID player = login.player().id();
        Supplier<Share> share = () -> new Share(addresses.of(request), player);
        return new Identity(new Actor(Actor.Role.PLAYER, player, null, share), login, false);
    }

    private CompletableFuture<Login> login(String credential) {
        if (!issuer.takes(credential)) {
            return logins.byToken(credential).thenApply(login -> {
                refuseIfPast(login.expiresAt());
                return login;
            });
        }
        return issuer.subjectOf(credential).thenCompose(subject -> {
            refuseIfPast(subject.expiresAt());
            return logins.byExternalId(subject.externalId()).thenApply(login -> login.until(subject.expiresAt()));
        });
    }

    private void refuseIfPast(@Nullable Instant expiry) {
        if (expiry != null && !clock.instant().isBefore(expiry)) {
            throw Login.expired();
        }
    }

    private Identity asSpectator(HttpServerRequest request) {
        Supplier<Share> share = () -> new Share(addresses.of(request), request.path());
        return new Identity(new Actor(Actor.Role.SPECTATOR, null, null, share), null, false);
    }

    private CompletableFuture<Identity> asBackendsUser(int backend, HttpServerRequest request) {
        String externalId = VisibleAscii.single(request.headers().getAll(USER), Player.LONGEST_EXTERNAL_ID, USER);
        String group = groupOf(request);
        return logins.byExternalId(externalId).thenApply(login -> {
            UUID player = login.player().id();
            Supplier<Share> share = () -> new Share("backend " + backend, player);
            return new Identity(new Actor(Actor.Role.PLAYER, player, group, share), login, true);
        });
    }

    private static Identity asOperator(HttpServerRequest request) {
        refuseUser(request);
        Supplier<Share> share = () -> new Share("operator", request.path());
        return new Identity(new Actor(Actor.Role.OPERATOR, null, groupOf(request), share), null, false);
    }

    private static @Nullable String groupOf(HttpServerRequest request) {
        List<String> lines = request.headers().getAll(GROUP);
        return lines.isEmpty() ? null : VisibleAscii.single(lines, LONGEST_GROUP, GROUP);
    }

    private static void refuseUser(HttpServerRequest request) {
        if (has(request, USER)) {
            throw Refusal.forbidden("Only a service key may come with " + USER + ".");
        }
    }

    private static boolean has(HttpServerRequest request, String header) {
        return request.headers().contains(header);
    }
}

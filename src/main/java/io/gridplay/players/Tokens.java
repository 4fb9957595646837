package io.gridplay.players;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.DatabaseClock;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Sha256;
import io.gridplay.play.Secrets;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player's own tokens. What changes them needs a transaction. */
@Singleton
public class Tokens {
    private static final int MOST_LIVE = 100;

    /** They are kept so that their holders are told to renew them, and not that they are unknown. */
    private static final int MOST_EXPIRED = 100;

    private static final Duration USUAL_WITH_EXTERNAL_ID = Duration.ofHours(1);
    private static final Duration LONGEST_WITH_EXTERNAL_ID = Duration.ofDays(1);

    /** A token without its secret. It is current if the caller sent it. */
    public record Info(UUID id, Instant createdAt, @Nullable Instant expiresAt, boolean current) {}

    public record Issued(Info info, String token) {
        /** Keeps the token out of logs. */
        @Override
        public String toString() {
            return info.toString();
        }
    }

    private final PlayerQueries players;
    private final TokenQueries tokens;
    private final PlayerChanges changes;
    private final DatabaseClock clock;

    Tokens(PlayerQueries players, TokenQueries tokens, PlayerChanges changes, DatabaseClock clock) {
        this.players = players;
        this.tokens = tokens;
        this.changes = changes;
        this.clock = clock;
    }

    /** Oldest first. */
    public List<Info> live(Login caller) {
        Instant now = clock.instant();
        return tokens.of(caller.player().id()).stream()
                .filter(token -> token.isLiveAt(now))
                .map(token -> infoOf(token, caller))
                .toList();
    }

    public Issued issue(Login caller, @Nullable Duration wanted) {
        if (caller.token() != null && caller.expiresAt() != null) {
            throw Refusal.forbidden("A token that expires cannot make others. Renew it where you got it.");
        }
        Duration lifetime = lifetime(caller.player(), wanted);
        UUID player = players.lockUnbannedCaller(caller).id;
        Instant now = clock.instant();
        makeRoom(player, now);

        String secret = Secrets.newToken();
        TokenEntity token = new TokenEntity();
        token.id = UUID.randomUUID();
        token.hash = Sha256.of(secret);
        token.player = player;
        token.createdAt = now;
        token.expiresAt = lifetime == null ? null : now.plus(lifetime);
        tokens.persistAndFlush(token);
        return new Issued(infoOf(token, caller), secret);
    }

    public void revoke(Login caller, UUID id) {
        UUID player = players.lockUnbannedCaller(caller).id;
        if (tokens.deleteOf(player, List.of(id)) == 0) {
            throw notFound();
        }
        changes.record(player);
    }

    public void revokeOthers(Login caller) {
        UUID player = players.lockUnbannedCaller(caller).id;
        List<UUID> others = tokens.of(player).stream()
                .filter(token -> !isSentBy(caller, token))
                .map(token -> token.id)
                .toList();
        if (tokens.deleteOf(player, others) > 0) {
            changes.record(player);
        }
    }

    public static Refusal notFound() {
        return Refusal.notFound("You have no token with this id. It may have been revoked.");
    }

    /** Whoever vouches for an external id must be able to end its access by no longer renewing it. */
    private static @Nullable Duration lifetime(Player player, @Nullable Duration wanted) {
        if (player.externalId() == null) {
            return wanted;
        }
        if (wanted != null && wanted.compareTo(LONGEST_WITH_EXTERNAL_ID) > 0) {
            throw Refusal.invalid(
                    "expiresInSeconds",
                    "must be at most " + LONGEST_WITH_EXTERNAL_ID.toSeconds() + " for a player with an external id");
        }
        return requireNonNullElse(wanted, USUAL_WITH_EXTERNAL_ID);
    }

    private void makeRoom(UUID player, Instant now) {
        List<TokenEntity> all = tokens.of(player);
        List<UUID> expired = all.stream()
                .filter(token -> !token.isLiveAt(now))
                .map(token -> token.id)
                .toList();
        if (all.size() - expired.size() >= MOST_LIVE) {
            throw Refusal.conflict(
                    "too-many-tokens", "A player can have " + MOST_LIVE + " live tokens. Revoke one first.");
        }
        tokens.deleteOf(player, expired.subList(0, Math.max(0, expired.size() - MOST_EXPIRED)));
    }

    private static Info infoOf(TokenEntity token, Login caller) {
        return new Info(token.id, token.createdAt, token.expiresAt, isSentBy(caller, token));
    }

    private static boolean isSentBy(Login caller, TokenEntity token) {
        return caller.token() != null && Arrays.equals(token.hash, Sha256.of(caller.token()));
    }
}

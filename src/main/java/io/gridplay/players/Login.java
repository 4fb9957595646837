package io.gridplay.players;

import io.gridplay.engine.Refusal;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A player, as a credential led to them.
 *
 * @param token null if they came by their external id
 * @param expiresAt when the token or JWT does, if ever
 * @param readAt a {@link System#nanoTime} from before the database was asked
 */
public record Login(
        Player player, @Nullable String token, @Nullable Instant expiresAt, long readAt) {
    public static Refusal unknown() {
        return Refusal.unauthorized("This credential was never issued, or has been revoked."
                + " Send \"Authorization: Bearer <token>\" with yours, or get one from POST /v1/players.");
    }

    public static Refusal expired() {
        return new Refusal(
                Refusal.Ground.UNAUTHENTICATED,
                "token-expired",
                "This credential has expired. Renew it where you got it: its player still exists.");
    }

    public Login until(Instant expiry) {
        return new Login(player, token, expiry, readAt);
    }

    boolean isExpiredAt(Instant now) {
        return expiresAt != null && !now.isBefore(expiresAt);
    }

    /** Keeps the token out of logs. */
    @Override
    public String toString() {
        return "Login of " + player;
    }
}

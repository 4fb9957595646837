package io.gridplay.play;

import io.gridplay.db.Share;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import java.util.UUID;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Who reads or changes a game.
 *
 * @param playerId the player who calls, or the one for whom the service acts
 * @param group the group that new games go into
 * @param share worked out only when work has to queue
 */
public record Actor(
        Role role, @Nullable UUID playerId, @Nullable String group, Supplier<Share> share) {

    public enum Role {
        /** Has no credential. */
        SPECTATOR,
        PLAYER,
        /** May read every game, and plays none. */
        OPERATOR,
        /** Gridplay itself, as in a timeout or after a ban. */
        SERVICE
    }

    public static Actor service(String job, @Nullable UUID forPlayer) {
        return new Actor(Role.SERVICE, forPlayer, null, () -> Share.ofService(job));
    }

    /** Refuses anyone but the game's players. The service, when it acts for nobody, takes the creator's place. */
    public Seat seatIn(Envelope game) {
        Seat seat = role == Role.SERVICE && playerId == null ? Seat.CREATOR : game.seatOf(playerId);
        if (seat == null) {
            throw Refusal.forbidden(
                    "This token is not that of a player of this game. You can watch it, or create your own.");
        }
        return seat;
    }

    /** Refuses an actor who is no player. */
    public UUID requirePlayer() {
        if (playerId == null) {
            throw Refusal.forbidden("Only a player can do this. Send a player's credential.");
        }
        return playerId;
    }
}

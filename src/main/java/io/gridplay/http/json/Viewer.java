package io.gridplay.http.json;

import io.gridplay.engine.Seat;
import io.gridplay.play.Actor;
import io.gridplay.play.Game;
import org.jspecify.annotations.Nullable;

/**
 * Whom a game is shown to.
 *
 * @param seat null for a spectator
 * @param newToken only for a player whom this request made
 * @param invite only for the creator of a game that others can join
 */
public record Viewer(
        @Nullable Seat seat,
        @Nullable String newToken,
        @Nullable String invite) {

    public static final Viewer SPECTATOR = new Viewer(null, null, null);

    public static <S> Viewer of(Game<S> game, Actor actor, @Nullable String newToken) {
        Seat seat = game.envelope().seatOf(actor.playerId());
        boolean invites = Seat.CREATOR.equals(seat) && game.rules().isInviting(game.state());
        return new Viewer(seat, newToken, invites ? game.envelope().origin().invite() : null);
    }

    /** Keeps the secrets out of logs. */
    @Override
    public String toString() {
        return "Viewer " + seat;
    }
}

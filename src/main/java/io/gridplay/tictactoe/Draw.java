package io.gridplay.tictactoe;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Offer;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;

/** Offers, accepts or declines a draw. */
public record Draw(OfferAction action) implements Command<State, Fact> {
    @Override
    public String arguments() {
        return action.name();
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        Side side = TicTacToe.actingSide(state, seat);
        Offer offer = state.drawOffer();
        if (action == OfferAction.DECLINE) {
            return offer.by() == null
                    ? Change.none(state)
                    : TicTacToe.RULES.change(state, Fact.of(Fact.Type.DECLINE_DRAW, side));
        }
        if (offer.by() == side.other()) {
            return TicTacToe.RULES.change(state, Fact.of(Fact.Type.ACCEPT_DRAW, side));
        }
        if (action == OfferAction.ACCEPT) {
            throw Refusal.conflict("no-offer", "The other side is not offering a draw. Offer one yourself.");
        }
        if (state.settings().opponent() != Opponent.REMOTE) {
            throw Refusal.conflict("not-remote", "Only a remote opponent can agree to a draw. Play on, or resign.");
        }
        if (offer.by() == side) {
            return Change.none(state);
        }
        if (offer.isBarred(side)) {
            throw Refusal.conflict("already-offered", "You have offered a draw since your last move. Move first.");
        }
        return TicTacToe.RULES.change(state, Fact.of(Fact.Type.OFFER_DRAW, side));
    }
}

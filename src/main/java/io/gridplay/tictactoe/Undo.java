package io.gridplay.tictactoe;

import static java.util.Objects.requireNonNullElse;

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
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Takes back the last move; against the computer, its answer too; against a remote player, by consent.
 *
 * @param action null accepts the other side's offer if there is one, and offers otherwise
 */
public record Undo(@Nullable OfferAction action) implements Command<State, Fact> {
    @Override
    public String arguments() {
        return action == null ? "" : action.name();
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        if (state.settings().rated()) {
            throw Refusal.conflict("rated-game", "No move of a rated game can be taken back. Play on.");
        }
        Side side =
                requireNonNullElse(state.settings().sideOf(seat), state.toMove().other());
        Offer offer = state.undoOffer();
        if (action == OfferAction.DECLINE) {
            return offer.by() == null
                    ? Change.none(state)
                    : TicTacToe.RULES.change(state, Fact.of(Fact.Type.DECLINE_UNDO, side));
        }
        boolean offered = offer.by() == side.other();
        if (action == OfferAction.ACCEPT && !offered) {
            throw Refusal.conflict("no-offer", "The other side is not offering an undo. Offer one yourself.");
        }
        // Worked out for an offer too, so that none is made that could not be accepted.
        Change<State, Fact> undo = takeBack(state, side, context.now());
        if (state.settings().opponent() != Opponent.REMOTE || (offered && action != OfferAction.OFFER)) {
            return undo;
        }
        if (offer.by() != null) {
            return Change.none(state);
        }
        if (offer.isBarred(side)) {
            throw Refusal.conflict("already-offered", "You have offered to take back this move before. Play on.");
        }
        return TicTacToe.RULES.change(state, Fact.of(Fact.Type.OFFER_UNDO, side));
    }

    private static Change<State, Fact> takeBack(State state, Side side, Instant now) {
        int position = state.moveCount() - (state.settings().opponent() == Opponent.COMPUTER ? 2 : 1);
        if (position < 0) {
            throw Refusal.conflict("nothing-to-undo", "There is no move to take back. Make a move first.");
        }
        Change<State, Fact> undo =
                TicTacToe.RULES.change(state, state.timedFact(Fact.Type.UNDO, side, state.move(position), now));
        Instant deadline = undo.state().deadline();
        if (deadline != null && !deadline.isAfter(now)) {
            throw Refusal.conflict(
                    "nothing-to-undo",
                    "Without the time that this move earned, " + undo.state().toMove() + " has none left. Play on.");
        }
        return undo;
    }
}

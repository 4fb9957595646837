package io.gridplay.tictactoe;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;

/** Takes back the last move; against the computer, its answer too; against a remote player, by consent. */
public final class Undo implements Command<State, Fact> {
    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        Opponent opponent = state.settings().opponent();
        int position = state.moveCount() - (opponent == Opponent.COMPUTER ? 2 : 1);
        if (position < 0) {
            throw Refusal.conflict("nothing-to-undo", "There is no move to take back. Make a move first.");
        }
        Side side =
                requireNonNullElse(state.settings().sideOf(seat), state.toMove().other());
        if (opponent != Opponent.REMOTE || state.undoOfferedBy() == side.other()) {
            return TicTacToe.RULES.change(state, new Fact(Fact.Type.UNDO, side, state.move(position)));
        }
        return state.undoOfferedBy() == side
                ? Change.none(state)
                : TicTacToe.RULES.change(state, Fact.of(Fact.Type.OFFER_UNDO, side));
    }
}

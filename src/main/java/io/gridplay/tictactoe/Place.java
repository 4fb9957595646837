package io.gridplay.tictactoe;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import org.jspecify.annotations.Nullable;

/** Places the mark of the side to move, and lets the computer answer. */
public record Place(Cell cell) implements Command<State, Fact> {
    @Override
    public void validate(State state) {
        cell.checkWithin(state.settings().rows(), state.settings().cols(), "");
    }

    @Override
    public Effort effort(State state) {
        if (state.settings().opponent() != Opponent.COMPUTER || occupant(state) != null) {
            return Effort.LIGHT;
        }
        return ComputerTurn.INSTANCE.effort(state.after(new Fact(Fact.Type.MOVE, state.toMove(), index(state), 0)));
    }

    @Override
    public String arguments() {
        return cell.row() + " " + cell.col();
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        if (TicTacToe.actingSide(state, seat) != state.toMove()) {
            throw Refusal.conflict("not-your-turn", "It is " + state.toMove() + "'s turn. Wait for their move.");
        }
        Side occupant = occupant(state);
        if (occupant != null) {
            throw Refusal.conflict(
                    "cell-taken",
                    "Row " + cell.row() + ", column " + cell.col() + " holds " + occupant + ". Choose a free cell.");
        }
        return ComputerTurn.answer(
                state, state.timedFact(Fact.Type.MOVE, state.toMove(), index(state), context.now()), context);
    }

    private @Nullable Side occupant(State state) {
        return state.board().at(index(state));
    }

    private int index(State state) {
        return cell.index(state.settings().cols());
    }
}

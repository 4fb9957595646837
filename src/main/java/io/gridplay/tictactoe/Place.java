package io.gridplay.tictactoe;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Places the mark of the side to move, and lets the computer answer. */
public record Place(Cell cell) implements Command<State, Fact> {
    @Override
    public void validate(State state) {
        cell.checkWithin(state.settings().rows(), state.settings().cols(), "");
    }

    @Override
    public Effort effort(State state) {
        return occupant(state) == null ? ComputerTurn.INSTANCE.effort(state.after(move(state))) : Effort.LIGHT;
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
        Fact move = move(state);
        Change<State, Fact> answer = ComputerTurn.INSTANCE.decide(state.after(move), seat, context);
        return new Change<>(
                answer.state(),
                Stream.concat(Stream.of(move), answer.facts().stream()).toList());
    }

    private @Nullable Side occupant(State state) {
        return state.board().at(cell.index(state.settings().cols()));
    }

    private Fact move(State state) {
        return new Fact(
                Fact.Type.MOVE, state.toMove(), cell.index(state.settings().cols()));
    }
}

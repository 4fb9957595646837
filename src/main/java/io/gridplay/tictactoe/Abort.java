package io.gridplay.tictactoe;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.State;

/** Calls off a remote game that has hardly begun, or withdraws a seek. */
public final class Abort implements Command<State, Fact> {
    @Override
    public boolean isAllowedWhileWaiting() {
        return true;
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        if (state.settings().opponent() != Opponent.REMOTE) {
            throw Refusal.conflict("cannot-abort", "Only a remote game can be aborted. Resign or delete this one.");
        }
        if (state.bothHaveMoved()) {
            throw Refusal.conflict("cannot-abort", "Both sides have moved. Resign, or offer a draw.");
        }
        return TicTacToe.RULES.change(
                state, Fact.of(Fact.Type.ABORT, state.settings().sideOf(seat)));
    }
}

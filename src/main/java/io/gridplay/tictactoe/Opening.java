package io.gridplay.tictactoe;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.State;

/** Version 0: a seek's or a paired rematch's time starts, a random side is drawn, and the computer may move first. */
final class Opening implements Command<State, Fact> {
    @Override
    public Effort effort(State state) {
        return ComputerTurn.INSTANCE.effort(state);
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        Settings settings = state.settings();
        if (settings.seek() != null) {
            return TicTacToe.RULES.change(state, state.timedFact(Fact.Type.START, null, 0, context.now()));
        }
        if (settings.playAs() == null && settings.opponent() != Opponent.LOCAL) {
            return ComputerTurn.answer(state, Fact.of(Fact.Type.ASSIGN_SIDE, TicTacToe.randomSide(context)), context);
        }
        return ComputerTurn.INSTANCE.decide(state, seat, context);
    }
}

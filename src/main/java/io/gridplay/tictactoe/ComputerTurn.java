package io.gridplay.tictactoe;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.opponent.Computer;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.Status;
import java.time.Duration;
import java.util.List;

/** The computer's move, if it has the turn. */
final class ComputerTurn implements Command<State, Fact> {
    static final ComputerTurn INSTANCE = new ComputerTurn();

    private static final Duration THINKING_TIME = Duration.ofMillis(230);

    private ComputerTurn() {}

    /** A fact, followed by the computer's move if the fact gives it the turn. */
    static Change<State, Fact> answer(State state, Fact fact, CommandContext context) {
        Change<State, Fact> answer = INSTANCE.decide(state.after(fact), Seat.CREATOR, context);
        return new Change<>(
                answer.state(),
                answer.facts().isEmpty()
                        ? List.of(fact)
                        : List.of(fact, answer.facts().get(0)));
    }

    @Override
    public Effort effort(State state) {
        return hasTurn(state) && requireNonNull(state.settings().level()).searches() ? Effort.SEARCH : Effort.LIGHT;
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        if (!hasTurn(state)) {
            return Change.none(state);
        }
        Level level = requireNonNull(state.settings().level());
        int cell = Computer.move(
                state.board(), state.toMove(), level, context.secretRandom(), context.timeLimit(THINKING_TIME));
        return TicTacToe.RULES.change(state, new Fact(Fact.Type.MOVE, state.toMove(), cell, 0));
    }

    private static boolean hasTurn(State state) {
        Settings settings = state.settings();
        return settings.opponent() == Opponent.COMPUTER
                && state.status() == Status.PLAYING
                && state.toMove() != settings.playAs();
    }
}

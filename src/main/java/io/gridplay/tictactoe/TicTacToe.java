package io.gridplay.tictactoe;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.Objects.requireNonNullElseGet;

import io.gridplay.engine.Action;
import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Codec;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Names;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.tictactoe.rules.EndReason;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.Status;
import io.gridplay.tictactoe.rules.StoredForm;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

public final class TicTacToe implements Rules<State, Fact> {
    public static final TicTacToe RULES = new TicTacToe();

    private static final Seat GUEST = new Seat(1);

    private final StoredForm codec = new StoredForm();

    private TicTacToe() {}

    /** The side that a seat acts for: in a local game, the side to move. */
    static Side actingSide(State state, Seat seat) {
        return requireNonNullElse(state.settings().sideOf(seat), state.toMove());
    }

    static Side randomSide(CommandContext context) {
        return context.secretRandom().nextBoolean() ? Side.X : Side.O;
    }

    @Override
    public String kind() {
        return "tictactoe";
    }

    @Override
    public List<String> statuses() {
        return Names.ofAll(Status.values());
    }

    @Override
    public String status(State state) {
        return Names.of(state.status());
    }

    @Override
    public boolean isStarted(State state) {
        return state.mostMoves() > 0;
    }

    @Override
    public boolean isOver(State state) {
        return state.status().isOver();
    }

    @Override
    public Outcome outcome(State state) {
        return new Outcome(
                Names.of(requireNonNull(state.endReason())),
                IntStream.range(0, seats(state))
                        .mapToObj(seat -> resultOf(state, new Seat(seat)))
                        .toList());
    }

    private static Outcome.Result resultOf(State state, Seat seat) {
        Side side = state.settings().sideOf(seat);
        if (side == null || state.endReason() == EndReason.ABORTED) {
            return Outcome.Result.NONE;
        }
        if (state.winner() == null) {
            return Outcome.Result.DRAW;
        }
        return state.winner() == side ? Outcome.Result.WON : Outcome.Result.LOST;
    }

    @Override
    public int seats(State state) {
        return state.settings().opponent() == Opponent.REMOTE && !state.isSeatFree() ? 2 : 1;
    }

    @Override
    public @Nullable String sideOf(State state, Seat seat) {
        return Names.ofNullable(state.settings().sideOf(seat));
    }

    @Override
    public boolean isWaiting(State state) {
        return state.status() == Status.WAITING;
    }

    @Override
    public boolean isInviting(State state) {
        return isWaiting(state) && state.settings().seek() == null;
    }

    @Override
    public State apply(State state, List<Fact> facts) {
        State result = state;
        for (Fact fact : facts) {
            result = result.after(fact);
        }
        return result;
    }

    @Override
    public Action describe(State state, Fact fact) {
        Cell cell =
                fact.type().hasCell() ? Cell.of(fact.cell(), state.settings().cols()) : null;
        return new Action(Names.of(fact.type()), cell, null, Names.ofNullable(fact.side()));
    }

    @Override
    public Command<State, Fact> opening() {
        return new Opening();
    }

    @Override
    public Change<State, Fact> join(State state, CommandContext context) {
        Side side = requireNonNullElseGet(state.settings().sideOf(GUEST), () -> randomSide(context));
        return change(state, state.timedFact(Fact.Type.JOIN, side, 0, context.now()));
    }

    @Override
    public Change<State, Fact> resign(State state, Seat seat, CommandContext context) {
        return change(state, Fact.of(Fact.Type.RESIGN, actingSide(state, seat)));
    }

    @Override
    public Change<State, Fact> leave(State state, Seat seat, CommandContext context) {
        if (isWaiting(state)) {
            return new Abort().decide(state, seat, context);
        }
        return seats(state) > 1 ? resign(state, seat, context) : Change.none(state);
    }

    @Override
    public @Nullable Instant deadline(State state) {
        return state.deadline();
    }

    /** Nobody loses by a first move that never came, or by a turn of which our outages took more than a tenth. */
    @Override
    public Change<State, Fact> timeOut(State state, CommandContext context) {
        Instant start = state.turnStartedAt();
        Instant deadline = requireNonNull(state.deadline());
        Duration tolerated = Duration.between(start, deadline).dividedBy(10);
        boolean loses =
                state.bothHaveMoved() && context.outageBetween(start, deadline).compareTo(tolerated) <= 0;
        return change(state, loses ? Fact.of(Fact.Type.TIMEOUT, state.toMove()) : Fact.of(Fact.Type.ABORT, null));
    }

    /** Otherwise either player could heap games on the other. */
    @Override
    public void checkRestart(State state) {
        if (state.settings().opponent() == Opponent.REMOTE && !state.bothHaveMoved()) {
            throw Refusal.conflict(
                    "not-started",
                    "A remote game can be restarted once both sides have moved. Create a new game instead.");
        }
    }

    @Override
    public State rematch(State state) {
        return state.rematch();
    }

    @Override
    public Codec<State, Fact> codec() {
        return codec;
    }

    @Override
    public int weight(State state) {
        return 400 + 8 * state.board().size();
    }
}

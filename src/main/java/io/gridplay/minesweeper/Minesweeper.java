package io.gridplay.minesweeper;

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
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.minesweeper.rules.StoredForm;
import io.gridplay.minesweeper.rules.Sweeper;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

public final class Minesweeper implements Rules<State, Fact> {
    public static final Minesweeper RULES = new Minesweeper();

    public static final int MAX_SEATS = 100;

    /** Notes that the position was advised on, which unranks the game. */
    public static final Command<State, Fact> HINT = new Command<>() {
        @Override
        public void authorize(State state, Seat seat) {
            if (!seat.isCreator()) {
                throw Refusal.forbidden("Only the creator of a shared board asks for hints.");
            }
        }

        @Override
        public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
            if (state.attempt() != null) {
                throw Refusal.conflict("sealed", "An attempt at a challenge gets no hints.");
            }
            return state.hints().coverPosition() ? Change.none(state) : RULES.change(state, Fact.HINT);
        }
    };

    private final StoredForm codec = new StoredForm();

    private Minesweeper() {}

    @Override
    public String kind() {
        return "minesweeper";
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
        return state.moves() > 0;
    }

    @Override
    public boolean isOver(State state) {
        return state.status().isOver();
    }

    @Override
    public Outcome outcome(State state) {
        Outcome.Result result = state.status() == Status.WON ? Outcome.Result.WON : Outcome.Result.LOST;
        return new Outcome(endReason(state), Collections.nCopies(state.seats(), result));
    }

    private static String endReason(State state) {
        if (state.status() == Status.WON) {
            return state.isCleared() ? "cleared" : "flagged";
        }
        if (state.timedOut()) {
            return Outcome.TIMEOUT;
        }
        return state.hasHitMine() ? "mine" : Outcome.RESIGNED;
    }

    @Override
    public State apply(State state, List<Fact> facts) {
        Sweeper sweeper = new Sweeper(state);
        facts.forEach(sweeper::play);
        return sweeper.finish();
    }

    @Override
    public Action describe(State state, Fact fact) {
        Cell cell = fact.type().hasCell() ? Cell.of(fact.cell(), state.grid().cols()) : null;
        String mark = fact.type() == Fact.Type.FLAG ? Names.of(fact.mark()) : null;
        return new Action(Names.of(fact.type()), cell, mark, null);
    }

    @Override
    public Command<State, Fact> opening() {
        return (state, seat, context) -> state.attempt() == null
                ? Change.none(state)
                : change(state, Fact.reveal(state.attempt().start()));
    }

    @Override
    public int seats(State state) {
        return state.seats();
    }

    @Override
    public boolean isInviting(State state) {
        return state.settings().shared();
    }

    @Override
    public boolean hasFreeSeat(State state) {
        return state.settings().shared() && state.seats() < MAX_SEATS;
    }

    @Override
    public Change<State, Fact> join(State state, CommandContext context) {
        return change(state, Fact.JOIN);
    }

    @Override
    public boolean mayEnd(State state, Seat seat) {
        return seat.isCreator();
    }

    @Override
    public Change<State, Fact> resign(State state, Seat seat, CommandContext context) {
        return change(state, Fact.RESIGN);
    }

    @Override
    public @Nullable Instant deadline(State state) {
        return state.attempt() == null || isOver(state) ? null : state.attempt().deadline();
    }

    @Override
    public Change<State, Fact> timeOut(State state, CommandContext context) {
        return change(state, Fact.TIMEOUT);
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
        return 400 + state.grid().size() * 3 / 2;
    }
}

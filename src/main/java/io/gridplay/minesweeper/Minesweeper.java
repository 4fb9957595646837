package io.gridplay.minesweeper;

import io.gridplay.engine.Action;
import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Codec;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Names;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.minesweeper.rules.StoredForm;
import io.gridplay.minesweeper.rules.Sweeper;
import java.util.List;

public final class Minesweeper implements Rules<State, Fact> {
    public static final Minesweeper RULES = new Minesweeper();

    /** Asking for a hint unranks a ranked game, and changes no other. */
    public static final Command<State, Fact> HINT =
            (state, seat, context) -> state.ranked() ? RULES.change(state, Fact.HINT) : Change.none(state);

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
        if (state.status() == Status.WON) {
            return new Outcome(state.isCleared() ? "cleared" : "flagged", List.of(Outcome.Result.WON));
        }
        return new Outcome(state.hasHitMine() ? "mine" : Outcome.RESIGNED, List.of(Outcome.Result.LOST));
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
    public Change<State, Fact> resign(State state, Seat seat, CommandContext context) {
        return change(state, Fact.RESIGN);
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

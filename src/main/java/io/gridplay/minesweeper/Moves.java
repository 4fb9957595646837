package io.gridplay.minesweeper;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.KeyedRandom;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Sweeper;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Reveals, flags and chords, played in order as one change. */
public final class Moves implements Command<State, Fact> {
    /** Each reveal or chord checks the whole board for the end. Past this many cells in all, a batch is bulky. */
    private static final long LIGHT_VISITS = 250_000;

    /** {@code path} is what precedes the move's fields in the request. */
    public record Move(Fact.Type type, Cell cell, Mark mark, String path) {}

    private record Laid(int firstCell, BitSet mines) {}

    private final List<Move> moves;

    /** Kept so that flags arriving during the search for a board do not make it start again. */
    private volatile @Nullable Laid laid;

    public Moves(List<Move> moves) {
        this.moves = moves;
    }

    @Override
    public void validate(State state) {
        for (Move move : moves) {
            move.cell().checkWithin(state.grid().rows(), state.grid().cols(), move.path());
        }
    }

    @Override
    public Effort effort(State state) {
        if (state.field() == null && state.settings().noGuess() && needsNewBoard(state)) {
            return Effort.SEARCH;
        }
        long floods =
                moves.stream().filter(move -> move.type() != Fact.Type.FLAG).count();
        return floods * state.grid().size() > LIGHT_VISITS ? Effort.BULKY : Effort.LIGHT;
    }

    @Override
    public String arguments() {
        StringBuilder text = new StringBuilder();
        for (Move move : moves) {
            text.append(move.type())
                    .append(' ')
                    .append(move.cell().row())
                    .append(' ')
                    .append(move.cell().col());
            text.append(' ').append(move.mark()).append(';');
        }
        return text.toString();
    }

    @Override
    public Change<State, Fact> decide(State state, Seat seat, CommandContext context) {
        Sweeper sweeper = new Sweeper(state);
        List<Fact> facts = new ArrayList<>(moves.size());
        for (Move move : moves) {
            if (sweeper.isOver()) {
                break;
            }
            int cell = move.cell().index(state.grid().cols());
            BitSet mines = laysMines(move, cell, sweeper) ? lay(state, cell, context) : null;
            Fact fact = sweeper.playNew(new Fact(move.type(), cell, sweeper.resolve(cell, move.mark()), mines));
            if (fact != null) {
                facts.add(fact);
            }
        }
        return new Change<>(sweeper.finish(), facts);
    }

    /** Follows the marks up to the reveal that lays the mines, and asks whether its board is still to be found. */
    private boolean needsNewBoard(State state) {
        Sweeper sweeper = new Sweeper(state);
        for (Move move : moves) {
            int cell = move.cell().index(state.grid().cols());
            if (laysMines(move, cell, sweeper)) {
                return laidFrom(cell) == null;
            }
            sweeper.play(new Fact(move.type(), cell, sweeper.resolve(cell, move.mark()), null));
        }
        return false;
    }

    private static boolean laysMines(Move move, int cell, Sweeper sweeper) {
        return move.type() == Fact.Type.REVEAL && sweeper.needsMines(cell);
    }

    private @Nullable BitSet laidFrom(int firstCell) {
        Laid earlier = laid;
        return earlier != null && earlier.firstCell() == firstCell ? earlier.mines() : null;
    }

    private BitSet lay(State state, int firstCell, CommandContext context) {
        BitSet mines = laidFrom(firstCell);
        if (mines == null) {
            RandomGenerator random = state.seed() == null ? context.secretRandom() : new KeyedRandom(state.seed());
            mines = Mines.lay(state.settings(), firstCell, random, context.timeLimit(Mines.LAYING_TIME));
            laid = new Laid(firstCell, mines);
        }
        return mines;
    }
}

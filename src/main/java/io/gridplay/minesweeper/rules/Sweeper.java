package io.gridplay.minesweeper.rules;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Plays facts on a working copy of a state, so that a batch copies the board once. */
public final class Sweeper {
    private final State start;
    private final Grid grid;
    private final BitSet open;
    private final BitSet flags;
    private final BitSet questions;
    private @Nullable Minefield field;
    private @Nullable Flood flood;
    private Status status;
    private boolean timedOut;
    private boolean ranked;
    private int seats;
    private int moves;
    private int clicks;
    private Hints hints;

    public Sweeper(State start) {
        this.start = start;
        grid = start.grid();
        open = copy(start.open());
        flags = copy(start.flags());
        questions = copy(start.questions());
        field = start.field();
        status = start.status();
        timedOut = start.timedOut();
        ranked = start.ranked();
        seats = start.seats();
        moves = start.moves();
        clicks = start.clicks();
        hints = start.hints();
    }

    /** The state so far. It shares this sweeper's cells, so the sweeper ends here. */
    public State finish() {
        Stats stats = start.stats() == null && isOver() && field != null ? Stats.of(field, open) : start.stats();
        return new State(
                start.settings(),
                start.seed(),
                start.givenLayout(),
                start.attempt(),
                field,
                status,
                timedOut,
                ranked,
                seats,
                moves,
                clicks,
                hints,
                stats,
                open,
                flags,
                questions);
    }

    public boolean isOver() {
        return status.isOver();
    }

    /** A copy of the cells that are open so far. */
    public BitSet openCells() {
        return copy(open);
    }

    /** Whether revealing this cell calls for the mines to be laid first. */
    public boolean needsMines(int cell) {
        return field == null && !flags.get(cell);
    }

    public Mark resolve(int cell, Mark wish) {
        return wish.appliedTo(markAt(cell));
    }

    /** Plays a player's new move, and gives the fact to store for it, or null if it changed nothing. */
    public @Nullable Fact playNew(Fact move) {
        if (!play(move)) {
            return null;
        }
        if (!ranked || !hasFullButWrongFlags()) {
            return move;
        }
        ranked = false;
        return move.unranking();
    }

    /** Says whether the fact changed anything. */
    public boolean play(Fact fact) {
        if (fact.laid() != null) {
            field = new Minefield(grid, fact.laid());
        }
        ranked &= !fact.unranks();
        return switch (fact.type()) {
            case REVEAL -> reveal(new int[] {fact.cell()});
            case FLAG -> mark(fact.cell(), fact.mark());
            case CHORD -> chord(fact.cell());
            case HINT -> {
                hints = hints.plusOne();
                ranked = false;
                yield true;
            }
            case JOIN -> {
                seats++;
                yield true;
            }
            case RESIGN, TIMEOUT -> {
                status = Status.LOST;
                timedOut = fact.type() == Fact.Type.TIMEOUT;
                yield true;
            }
        };
    }

    /** Under {@code winByFlags}, that the game goes on tells the player for free that a flag is wrong. */
    private boolean hasFullButWrongFlags() {
        Settings settings = start.settings();
        return settings.winByFlags() && status == Status.PLAYING && flags.cardinality() == settings.mines();
    }

    private Mark markAt(int cell) {
        return flags.get(cell) ? Mark.FLAG : questions.get(cell) ? Mark.QUESTION : Mark.NONE;
    }

    private boolean mark(int cell, Mark mark) {
        if (open.get(cell) || mark == markAt(cell)) {
            return false;
        }
        if (flood != null && flags.get(cell)) {
            flood.flagLifted(cell);
        }
        flags.set(cell, mark == Mark.FLAG);
        questions.set(cell, mark == Mark.QUESTION);
        clicks++;
        if (status == Status.PLAYING && isWonByFlags()) {
            status = Status.WON;
        }
        return true;
    }

    private boolean chord(int cell) {
        int[] around = grid.neighbours(cell);
        return open.get(cell)
                && Arrays.stream(around).filter(flags::get).count() == mines().number(cell)
                && reveal(around);
    }

    private boolean reveal(int[] cells) {
        // Chosen before any flood, so that the order of a chord's cells cannot matter.
        int[] closed = Arrays.stream(cells)
                .filter(cell -> !open.get(cell) && !flags.get(cell))
                .toArray();
        if (closed.length == 0) {
            return false;
        }
        for (int cell : closed) {
            open.set(cell);
            if (mines().isZero(cell)) {
                flood().spreadFrom(cell, open::set);
            }
        }
        questions.andNot(open);
        moves++;
        clicks++;
        hints = hints.afterMove();
        status = statusAfterReveal();
        ranked &= status != Status.WON || moves > 1;
        return true;
    }

    private Status statusAfterReveal() {
        if (open.intersects(mines().mines())) {
            return Status.LOST;
        }
        boolean cleared = open.cardinality() == start.settings().safeCells();
        return cleared || isWonByFlags() ? Status.WON : Status.PLAYING;
    }

    private boolean isWonByFlags() {
        return start.settings().winByFlags() && flags.equals(mines().mines());
    }

    private Flood flood() {
        if (flood == null) {
            flood = new Flood(mines(), start.settings().cascade(), flags);
        }
        return flood;
    }

    private Minefield mines() {
        return requireNonNull(field);
    }

    /** {@link BitSet#clone} may trim the original, which other threads are reading. */
    private static BitSet copy(BitSet cells) {
        BitSet copy = new BitSet(cells.length());
        copy.or(cells);
        return copy;
    }
}

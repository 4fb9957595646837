package io.gridplay.minesweeper.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of Minesweeper. Nothing changes its sets of cells: {@link Sweeper} works on copies.
 *
 * @param seed the key of the generator that lays the mines, if the player chose one
 * @param givenLayout whether the player supplied the mines
 * @param field null until the mines are laid
 * @param moves the reveals and chords that opened something
 * @param clicks those, and the changes of a mark
 */
public record State(
        Settings settings,
        byte @Nullable [] seed,
        boolean givenLayout,
        @Nullable Minefield field,
        Status status,
        boolean ranked,
        int moves,
        int clicks,
        BitSet open,
        BitSet flags,
        BitSet questions) {

    public static State fresh(Settings settings, byte @Nullable [] seed, @Nullable Minefield layout) {
        boolean ranked = settings.isPresetWithOwnRules() && seed == null && layout == null;
        return new State(
                settings,
                seed,
                layout != null,
                layout,
                Status.READY,
                ranked,
                0,
                0,
                new BitSet(),
                new BitSet(),
                new BitSet());
    }

    public State rematch() {
        return fresh(settings, seed, givenLayout ? field : null);
    }

    public Grid grid() {
        return settings.grid();
    }

    public int minesLeft() {
        return status == Status.WON ? 0 : settings.mines() - flags.cardinality();
    }

    /** Whether every safe cell is open. */
    public boolean isCleared() {
        return !hasHitMine() && open.cardinality() == grid().size() - settings.mines();
    }

    public boolean hasHitMine() {
        return field != null && open.intersects(field.mines());
    }

    /** The mines, which come out only once the game is over. */
    public @Nullable Minefield disclosedField() {
        return status.isOver() ? field : null;
    }

    /** The board as a player may see it. */
    public List<String> board() {
        byte[] cells = new byte[grid().size()];
        Arrays.fill(cells, (byte) '.');
        questions.stream().forEach(cell -> cells[cell] = '?');
        flags.stream().forEach(cell -> cells[cell] = 'F');
        if (field != null) {
            for (int cell = open.nextSetBit(0); cell >= 0; cell = open.nextSetBit(cell + 1)) {
                cells[cell] = (byte) ('0' + field.number(cell));
            }
        }
        Minefield disclosed = disclosedField();
        if (disclosed != null) {
            flags.stream().forEach(cell -> cells[cell] = '!');
            disclosed.mines().stream().forEach(cell -> cells[cell] = (byte) disclosedMine(cell));
        }
        return grid().toRows(cells);
    }

    private char disclosedMine(int cell) {
        if (status == Status.WON || flags.get(cell)) {
            return 'F';
        }
        return open.get(cell) ? 'X' : '*';
    }
}

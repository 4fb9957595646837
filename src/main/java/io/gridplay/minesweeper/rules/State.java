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
 * @param attempt null but in an attempt at a challenge, whose layout counts as given
 * @param field null until the mines are laid
 * @param seats how many players have joined, its creator included
 * @param moves the reveals and chords that opened something
 * @param clicks those, and the changes of a mark
 * @param stats counted once, when a game with mines ends
 */
public record State(
        Settings settings,
        byte @Nullable [] seed,
        boolean givenLayout,
        @Nullable Attempt attempt,
        @Nullable Minefield field,
        Status status,
        boolean timedOut,
        boolean ranked,
        int seats,
        int moves,
        int clicks,
        Hints hints,
        @Nullable Stats stats,
        BitSet open,
        BitSet flags,
        BitSet questions) {

    public static State fresh(Settings settings, byte @Nullable [] seed, @Nullable Minefield layout) {
        return fresh(settings, seed, layout, null);
    }

    /** An attempt before its start is revealed. */
    public static State freshAttempt(Settings settings, Minefield layout, Attempt attempt) {
        return fresh(settings, null, layout, attempt);
    }

    private static State fresh(
            Settings settings, byte @Nullable [] seed, @Nullable Minefield layout, @Nullable Attempt attempt) {
        boolean ranked = settings.isPresetWithOwnRules() && seed == null && layout == null;
        return new State(
                settings,
                seed,
                layout != null,
                attempt,
                layout,
                Status.READY,
                false,
                ranked,
                1,
                0,
                0,
                Hints.NONE,
                null,
                new BitSet(),
                new BitSet(),
                new BitSet());
    }

    /** That of an attempt is an ordinary game on the same layout. */
    public State rematch() {
        return givenLayout ? fresh(settings.onGivenLayout(), null, field) : fresh(settings, seed, null);
    }

    public Grid grid() {
        return settings.grid();
    }

    public int minesLeft() {
        return status == Status.WON ? 0 : settings.mines() - flags.cardinality();
    }

    /** Whether every safe cell is open. */
    public boolean isCleared() {
        return !hasHitMine() && open.cardinality() == settings.safeCells();
    }

    public int safeCellsOpen() {
        return field == null
                ? 0
                : (int) open.stream().filter(cell -> !field.isMine(cell)).count();
    }

    public boolean hasHitMine() {
        return field != null && open.intersects(field.mines());
    }

    /** The mines, which come out only once the game is over, and never from a lost attempt. */
    public @Nullable Minefield disclosedField() {
        return isDisclosed() ? field : null;
    }

    public @Nullable Stats disclosedStats() {
        return isDisclosed() ? stats : null;
    }

    private boolean isDisclosed() {
        return attempt == null ? status.isOver() : status == Status.WON;
    }

    /** The board as a player may see it. */
    public List<String> board() {
        byte[] cells = new byte[grid().size()];
        Arrays.fill(cells, (byte) '.');
        questions.stream().forEach(cell -> cells[cell] = '?');
        flags.stream().forEach(cell -> cells[cell] = 'F');
        if (field != null) {
            for (int cell = open.nextSetBit(0); cell >= 0; cell = open.nextSetBit(cell + 1)) {
                cells[cell] = (byte) (field.isMine(cell) ? 'X' : '0' + field.number(cell));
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

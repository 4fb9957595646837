package io.gridplay.minesweeper.rules;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** Where the mines are, and the number that each safe cell shows. Immutable. */
public final class Minefield {
    private final Grid grid;
    private final BitSet mines;

    /** Worked out at first use, since a list of games needs none. */
    private volatile byte @Nullable [] numbers;

    /** Takes ownership of {@code mines}. */
    public Minefield(Grid grid, BitSet mines) {
        this.grid = grid;
        this.mines = mines;
    }

    /** Draws uniformly among the layouts that the first-click rule allows, in one pass however dense they are. */
    public static BitSet lay(Settings settings, int firstCell, RandomGenerator random) {
        Grid grid = settings.grid();
        BitSet allowed = new BitSet();
        allowed.set(0, grid.size());
        allowed.set(firstCell, settings.firstClick() == FirstClick.ANY);
        if (settings.firstClick() == FirstClick.OPENING) {
            Arrays.stream(grid.neighbours(firstCell)).forEach(allowed::clear);
        }
        int[] candidates = allowed.stream().toArray();
        BitSet mines = new BitSet(grid.size());
        for (int laid = 0; laid < settings.mines(); laid++) {
            int pick = laid + random.nextInt(candidates.length - laid);
            mines.set(candidates[pick]);
            candidates[pick] = candidates[laid];
        }
        return mines;
    }

    public boolean isMine(int cell) {
        return mines.get(cell);
    }

    public int number(int cell) {
        return numbers()[cell];
    }

    boolean isZero(int cell) {
        return number(cell) == 0;
    }

    Grid grid() {
        return grid;
    }

    BitSet mines() {
        return mines;
    }

    /** The whole board uncovered: digits and {@code *}. */
    public List<String> uncovered() {
        byte[] characters = new byte[grid.size()];
        for (int cell = 0; cell < characters.length; cell++) {
            characters[cell] = (byte) (mines.get(cell) ? '*' : '0' + number(cell));
        }
        return grid.toRows(characters);
    }

    private byte[] numbers() {
        byte[] known = numbers;
        if (known == null) {
            known = countNeighbours();
            numbers = known;
        }
        return known;
    }

    private byte[] countNeighbours() {
        byte[] counts = new byte[grid.size()];
        int[] around = new int[8];
        for (int mine = mines.nextSetBit(0); mine >= 0; mine = mines.nextSetBit(mine + 1)) {
            for (int i = grid.neighbours(mine, around) - 1; i >= 0; i--) {
                counts[around[i]]++;
            }
            // Its own count is never shown, and this keeps a mine from being a zero.
            counts[mine]++;
        }
        return counts;
    }
}

package io.gridplay.minesweeper.solver;

import io.gridplay.testing.Boards;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Checks that a game needs no guess, by a method that has nothing in common with the solver's: a cell is played only
 * once backtracking has shown that the opposite fits no layout. The true layout only says which way to try the proof.
 */
public final class LogicChecker {
    private static final int[] SEARCH_SIZES = {1, 16, Integer.MAX_VALUE};

    private final Game game;
    /** Proved mines and, during a search, supposed ones. */
    private final BitSet mined = new BitSet();

    private final BitSet undecided = new BitSet();

    private LogicChecker(Game game) {
        this.game = game;
        undecided.set(0, game.size.cells());
    }

    /** Takes rows with {@code *} for a mine. */
    public static boolean clears(List<String> layout, int firstCell) {
        int cols = layout.get(0).length();
        BitSet mines = new BitSet();
        Boards.cells(layout, "*").forEach(cell -> mines.set(cell.index(cols)));
        return clears(new Game(new Game.Size(layout.size(), cols, mines.cardinality()), mines), firstCell);
    }

    static boolean clears(Game game, int firstCell) {
        LogicChecker checker = new LogicChecker(game);
        checker.play(firstCell);
        for (int level = 0; level < SEARCH_SIZES.length && !game.isWon(); ) {
            level = checker.playWhatIsProved(SEARCH_SIZES[level]) ? 0 : level + 1;
        }
        return game.isWon();
    }

    private void play(int cell) {
        undecided.clear(cell);
        if (game.mines.get(cell)) {
            mined.set(cell);
        } else {
            game.open(cell);
        }
    }

    private boolean playWhatIsProved(int searchSize) {
        boolean whole = searchSize == Integer.MAX_VALUE;
        boolean any = false;
        for (int cell = undecided.nextSetBit(0); cell >= 0; cell = undecided.nextSetBit(cell + 1)) {
            if ((whole || touchesNumber(cell)) && !fits(searchOrder(cell, searchSize), 0, whole)) {
                play(cell);
                any = true;
                if (whole) {
                    break;
                }
            }
        }
        return any;
    }

    private boolean touchesNumber(int cell) {
        for (int neighbour : game.size.neighbours[cell]) {
            if (!game.isHidden(neighbour)) {
                return true;
            }
        }
        return false;
    }

    /** The cell, then those that share numbers with it, nearest first; in a whole search, the rest of the frontier. */
    private List<Integer> searchOrder(int first, int searchSize) {
        List<Integer> order = new ArrayList<>(List.of(first));
        for (int i = 0; i < order.size() && order.size() < searchSize; i++) {
            for (int number : game.size.neighbours[order.get(i)]) {
                for (int cell : game.size.neighbours[number]) {
                    if (!game.isHidden(number) && undecided.get(cell) && !order.contains(cell)) {
                        order.add(cell);
                    }
                }
            }
            if (i == order.size() - 1 && searchSize == Integer.MAX_VALUE) {
                undecided.stream()
                        .filter(cell -> touchesNumber(cell) && !order.contains(cell))
                        .findFirst()
                        .ifPresent(order::add);
            }
        }
        return order;
    }

    /** Whether the cells can be filled in, the first of them wrongly. */
    private boolean fits(List<Integer> order, int index, boolean countMines) {
        if (countMines) {
            int minesLeft = game.size.mines - mined.cardinality();
            if (minesLeft < 0 || minesLeft > undecided.cardinality()) {
                return false;
            }
        }
        if (index == order.size()) {
            return true;
        }
        int cell = order.get(index);
        boolean truth = game.mines.get(cell);
        boolean found = false;
        undecided.clear(cell);
        for (int attempt = index == 0 ? 1 : 0; attempt < 2 && !found; attempt++) {
            mined.set(cell, truth == (attempt == 0));
            found = numbersAllow(cell) && fits(order, index + 1, countMines);
        }
        mined.clear(cell);
        undecided.set(cell);
        return found;
    }

    private boolean numbersAllow(int cell) {
        for (int number : game.size.neighbours[cell]) {
            if (!game.isHidden(number)) {
                int missing = game.shown[number];
                int room = 0;
                for (int neighbour : game.size.neighbours[number]) {
                    missing -= mined.get(neighbour) ? 1 : 0;
                    room += undecided.get(neighbour) ? 1 : 0;
                }
                if (missing < 0 || missing > room) {
                    return false;
                }
            }
        }
        return true;
    }
}

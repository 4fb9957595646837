package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** A plain game of Minesweeper for the tests and the benchmark. It shares no code with the solver. */
final class Game {
    /** A size of board, with the neighbours of each cell. */
    static final class Size {
        static final Size EXPERT = new Size(16, 30, 99);

        final int rows;
        final int cols;
        final int mines;
        final int[][] neighbours;

        Size(int rows, int cols, int mines) {
            this.rows = rows;
            this.cols = cols;
            this.mines = mines;
            neighbours = IntStream.range(0, cells()).mapToObj(this::around).toArray(int[][]::new);
        }

        private int[] around(int cell) {
            return IntStream.range(0, 9)
                    .filter(i -> i != 4 && contains(cell / cols + i / 3 - 1, cell % cols + i % 3 - 1))
                    .map(i -> cell + (i / 3 - 1) * cols + i % 3 - 1)
                    .toArray();
        }

        private boolean contains(int row, int col) {
            return row >= 0 && row < rows && col >= 0 && col < cols;
        }

        int cells() {
            return rows * cols;
        }

        byte[] untouched() {
            byte[] shown = new byte[cells()];
            Arrays.fill(shown, Position.HIDDEN);
            return shown;
        }

        Position position(byte[] shown) {
            return new Position(rows, cols, mines, shown);
        }

        @Override
        public String toString() {
            return "%dx%d/%d".formatted(rows, cols, mines);
        }
    }

    final Size size;
    final BitSet mines;
    final byte[] shown;
    private int opened;

    Game(Size size, BitSet mines) {
        this.size = size;
        this.mines = mines;
        shown = size.untouched();
    }

    Game copy() {
        Game copy = new Game(size, mines);
        System.arraycopy(shown, 0, copy.shown, 0, shown.length);
        copy.opened = opened;
        return copy;
    }

    /** A uniform layout among those that keep the promise to {@code firstCell}. */
    static Game random(Size size, FirstClick promise, int firstCell, RandomGenerator random) {
        BitSet spared = new BitSet();
        spared.set(firstCell, promise != FirstClick.ANY);
        if (promise == FirstClick.OPENING) {
            Arrays.stream(size.neighbours[firstCell]).forEach(spared::set);
        }
        BitSet mines = new BitSet();
        for (int laid = 0; laid < size.mines; ) {
            int cell = random.nextInt(size.cells());
            if (!spared.get(cell) && !mines.get(cell)) {
                mines.set(cell);
                laid++;
            }
        }
        return new Game(size, mines);
    }

    static Game noGuess(Size size, int firstCell, RandomGenerator random) {
        return new Game(
                size,
                NoGuess.lay(size.rows, size.cols, size.mines, firstCell, random, TimeLimit.NEVER)
                        .orElseThrow());
    }

    /** Opens a share of the safe cells at random, which ties far more clues together than play does. */
    static Game scattered(Size size, double share, RandomGenerator random) {
        Game game = random(size, FirstClick.ANY, 0, random);
        game.openWhere(cell -> random.nextDouble() < share);
        return game;
    }

    /** Rows of digits, with a dot for a hidden cell. */
    static Position parse(int mines, String... rows) {
        byte[] shown = String.join("", rows).getBytes(StandardCharsets.US_ASCII);
        for (int cell = 0; cell < shown.length; cell++) {
            shown[cell] = shown[cell] == '.' ? Position.HIDDEN : (byte) (shown[cell] - '0');
        }
        return new Position(rows.length, rows[0].length(), mines, shown);
    }

    static Analysis analyze(Position position, FirstClick promise) {
        return Solver.analyze(position, promise, TimeLimit.NEVER).orElseThrow();
    }

    int number(int cell) {
        int number = 0;
        for (int neighbour : size.neighbours[cell]) {
            number += mines.get(neighbour) ? 1 : 0;
        }
        return number;
    }

    boolean isHidden(int cell) {
        return shown[cell] == Position.HIDDEN;
    }

    /** Opens one cell, with no flood. */
    void open(int cell) {
        if (mines.get(cell)) {
            throw new AssertionError("Cell " + cell + " was taken for safe, but holds a mine");
        }
        if (isHidden(cell)) {
            shown[cell] = (byte) number(cell);
            opened++;
        }
    }

    void openWhere(IntPredicate chosen) {
        IntStream.range(0, size.cells())
                .filter(cell -> !mines.get(cell))
                .filter(chosen)
                .forEach(this::open);
    }

    void reveal(int first) {
        Deque<Integer> flooded = new ArrayDeque<>();
        open(first);
        for (Integer cell = first; cell != null; cell = flooded.poll()) {
            for (int neighbour : size.neighbours[cell]) {
                if (shown[cell] == 0 && isHidden(neighbour)) {
                    open(neighbour);
                    flooded.add(neighbour);
                }
            }
        }
    }

    /** The share of the safe cells that are open. */
    double progress() {
        return (double) opened / (size.cells() - size.mines);
    }

    boolean isWon() {
        return opened == size.cells() - size.mines;
    }

    Position position() {
        return size.position(shown);
    }

    /** Reveals all the cells that an analysis calls safe, or else its best, until the end. True for a win. */
    boolean follow(Function<Position, Analysis> adviser) {
        while (!isWon()) {
            Analysis analysis = adviser.apply(position());
            if (analysis.safeCells().length == 0 && mines.get(analysis.best())) {
                return false;
            }
            reveal(analysis.best());
            for (int cell : analysis.safeCells()) {
                reveal(cell);
            }
        }
        return true;
    }

    /** The fewest clicks that clear the board. Plays the game out. */
    int bbbv() {
        int clicks = 0;
        for (int cell = 0; cell < size.cells(); cell++) {
            if (isHidden(cell) && !mines.get(cell) && number(cell) == 0) {
                reveal(cell);
                clicks++;
            }
        }
        return clicks + size.cells() - size.mines - opened;
    }
}

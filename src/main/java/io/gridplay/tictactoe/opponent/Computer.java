package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The computer opponent. */
public final class Computer {
    /** At most about 200 ms on the machine of docs/computer-opponent.md. */
    private static final long STEPS = 180_000_000;

    private static final int TABLE_BITS = 17;
    private static final int AMATEUR_TABLE_BITS = 8;

    private Computer() {}

    /** The cell to take in an unfinished position. The same randomness gives the same move, unless the time limit passes. */
    public static int move(Board board, Side toMove, Level level, RandomGenerator random, TimeLimit timeLimit) {
        return move(board, toMove, level, random, new Budget(STEPS, timeLimit));
    }

    static int move(Board board, Side toMove, Level level, RandomGenerator random, Budget budget) {
        if (level != Level.EASY) {
            for (Side side : List.of(toMove, toMove.other())) {
                int[] winning = cells(board, cell -> board.winsAt(cell, side));
                if (winning.length > 0) {
                    return anyOf(winning, random);
                }
            }
        }
        return switch (level) {
            case EASY, MEDIUM -> anyOf(cells(board, cell -> true), random);
            case FAIR -> Amateur.FAIR.move(new Workspace(board, toMove, AMATEUR_TABLE_BITS), random, budget);
            case TOUGH -> Amateur.TOUGH.move(new Workspace(board, toMove, AMATEUR_TABLE_BITS), random, budget);
            case HARD -> bestMove(new Workspace(board, toMove, TABLE_BITS), random, budget);
        };
    }

    /** The free cells that pass a test. */
    private static int[] cells(Board board, IntPredicate test) {
        return IntStream.range(0, board.size())
                .filter(cell -> board.at(cell) == null && test.test(cell))
                .toArray();
    }

    private static int anyOf(int[] cells, RandomGenerator random) {
        return cells[random.nextInt(cells.length)];
    }

    private static int bestMove(Workspace workspace, RandomGenerator random, Budget budget) {
        Proofs proofs = Proofs.withVariety(workspace, random);
        proofs.findChecks(budget.part(budget.left() / 50));
        if (workspace.position.freeCount() <= Proofs.SOLVABLE_CELLS) {
            proofs.solve(budget.part(budget.left() * 3 / 4));
        }
        return proofs.search(budget, true);
    }
}

package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Prover.Attack;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.Side;
import java.util.random.RandomGenerator;

/** The computer opponent. */
public final class Computer {
    /** At most about 200 ms on the machine of docs/computer-opponent.md. */
    private static final long STEPS = 180_000_000;

    private static final int TABLE_BITS = 17;

    /** With more free cells than this, a search to the end of the game seldom finishes in time. */
    private static final int SOLVABLE_CELLS = 36;

    private Computer() {}

    /** The cell to take in an unfinished position. The same randomness gives the same move, unless the deadline passes. */
    public static int move(Board board, Side toMove, Level level, RandomGenerator random, TimeLimit deadline) {
        return move(board, toMove, level, random, new Budget(STEPS, deadline));
    }

    static int move(Board board, Side toMove, Level level, RandomGenerator random, Budget budget) {
        Workspace workspace = new Workspace(board, toMove, level.searches() ? TABLE_BITS : 0);
        Position position = workspace.position;
        if (level != Level.EASY) {
            for (int side : new int[] {position.turn(), position.turn() ^ 1}) {
                if (workspace.threats.hasWinningCell(side)) {
                    return anyOf(workspace.threats.winningCells(side), random);
                }
            }
        }
        return switch (level) {
            case EASY, MEDIUM -> anyOf(position.freeCells(), random);
            case FAIR -> bestMove(workspace, random, budget.part(STEPS / 10_000));
            case TOUGH -> bestMove(workspace, random, budget.part(STEPS / 100));
            case HARD -> bestMove(workspace, random, budget);
        };
    }

    private static int anyOf(int[] cells, RandomGenerator random) {
        return cells[random.nextInt(cells.length)];
    }

    private static int bestMove(Workspace workspace, RandomGenerator random, Budget budget) {
        Position position = workspace.position;
        // Heavy cells tend to come first, but any can: this is what varies the choice among equal moves.
        int[] moves = position.freeCellsBy(cell -> random.nextInt(16 * position.weight(cell) + 16));
        Proofs proofs = new Proofs(workspace, moves);
        proofs.findFastestWin(Attack.THREATS, budget.part(budget.left() / 8));
        if (position.freeCount() <= SOLVABLE_CELLS) {
            proofs.solve(budget.part(budget.left() * 3 / 4));
        }
        return proofs.bestMove(budget);
    }
}

package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.opponent.Prover.Attack;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.List;

/** Proves what it can about a position and each of its moves. */
public final class Analyzer {
    /** About 1.5 s on the machine of docs/computer-opponent.md. */
    private static final long STEPS = 1_500_000_000;

    private static final int TABLE_BITS = 19;

    /** On boards up to this size the position's own outcome is proved, whatever the deadline. */
    private static final int ALWAYS_SOLVED_CELLS = 25;

    private Analyzer() {}

    /** Analyses an unfinished position, which may hold any number of marks of either side. */
    public static Analysis analyze(Board board, Side toMove, TimeLimit deadline) {
        return analyze(board, toMove, STEPS, deadline);
    }

    static Analysis analyze(Board board, Side toMove, long steps, TimeLimit deadline) {
        Budget budget = new Budget(steps, deadline);
        Workspace workspace = new Workspace(board, toMove, TABLE_BITS);
        Position position = workspace.position;
        Proofs proofs = new Proofs(workspace, position.freeCellsBy(position::weight));

        proofs.findFastestWin(Attack.THREATS, budget.part(steps / 10));
        proofs.findFastestWin(Attack.QUIET_START, budget.part(steps / 10));
        proofs.solve(board.size() <= ALWAYS_SOLVED_CELLS ? Budget.unlimited() : budget.part(steps / 4));
        int guess = proofs.bestMove(budget.part(steps / 10));
        proofs.solveEveryMove(budget);

        List<Analysis.Move> moves = Arrays.stream(position.freeCells())
                .mapToObj(cell -> new Analysis.Move(cell, proofs.outcome(cell)))
                .toList();
        return new Analysis(best(proofs, guess), proofs.outcome(), moves);
    }

    /** The guess stands unless the proofs that came after it know better. */
    private static int best(Proofs proofs, int guess) {
        if (proofs.provedBest() != Position.NONE) {
            return proofs.provedBest();
        }
        int[] candidates = proofs.candidates();
        return Arrays.stream(candidates).anyMatch(cell -> cell == guess) ? guess : candidates[0];
    }
}

package io.gridplay.tictactoe.opponent;

import io.gridplay.engine.TimeLimit;
import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.util.Arrays;
import java.util.List;

/** Proves what it can about a position and each of its moves. */
public final class Analyzer {
    /** About 1.5 s on the machine of docs/computer-opponent.md. */
    private static final long STEPS = 1_500_000_000;

    private static final int TABLE_BITS = 19;

    /** On boards up to this size the position's own outcome is proved, whatever the time limit. */
    private static final int ALWAYS_SOLVED_CELLS = 25;

    private Analyzer() {}

    /** Analyses an unfinished position, which may hold any number of marks of either side. */
    public static Analysis analyze(Board board, Side toMove, TimeLimit timeLimit) {
        return analyze(board, toMove, STEPS, timeLimit);
    }

    static Analysis analyze(Board board, Side toMove, long steps, TimeLimit timeLimit) {
        Budget budget = new Budget(steps, timeLimit);
        Workspace workspace = new Workspace(board, toMove, TABLE_BITS);
        Proofs proofs = new Proofs(workspace, weight -> weight);
        int guess = provePosition(workspace.position, proofs, budget);
        proofs.solveEveryMove(budget);

        List<Analysis.Move> moves = Arrays.stream(workspace.position.freeCells())
                .mapToObj(cell -> new Analysis.Move(cell, proofs.outcome(cell)))
                .toList();
        return new Analysis(best(proofs, guess), proofs.outcome(), moves);
    }

    /** The part of an analysis that is about the position itself, and not each of its moves. */
    static Outcome outcome(Board board, Side toMove, TimeLimit timeLimit) {
        Workspace workspace = new Workspace(board, toMove, TABLE_BITS);
        Proofs proofs = new Proofs(workspace, weight -> weight);
        provePosition(workspace.position, proofs, new Budget(STEPS, timeLimit));
        return proofs.outcome();
    }

    /** Tries each kind of proof, those that find the shorter wins first, and returns the move that seems best. */
    private static int provePosition(Position position, Proofs proofs, Budget budget) {
        long steps = budget.left();
        proofs.findChecks(budget.part(steps / 10));
        if (position.size() <= ALWAYS_SOLVED_CELLS) {
            proofs.solve(Budget.unlimited());
        } else {
            proofs.solve(budget.part(position.freeCount() <= Proofs.SOLVABLE_CELLS ? steps / 4 : steps / 100));
        }
        proofs.search(budget.part(steps / 50), false);
        proofs.findThreats(budget.part(steps / 3));
        return proofs.search(budget.part(budget.left() * 3 / 4), false);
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

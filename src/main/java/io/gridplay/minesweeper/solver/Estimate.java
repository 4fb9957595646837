package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * Approximate risks for a position with too many layouts to count. Each small tile is judged by the clues near it
 * alone. Leaving clues out only adds layouts, so a spot that is certain in its window is certain on the board, and a
 * window that nothing fits makes the position impossible.
 */
final class Estimate {
    private static final int TILE = 4;
    /** A window is a tile, the clues within two steps of it, and their neighbours. */
    private static final int RIM = 3;

    private static final long WORK = 100_000_000;
    private static final long MAX_WORK_PER_WINDOW = 500_000;

    private final Knowledge known;
    private final Grid window = new Grid(TILE + 2 * RIM, TILE + 2 * RIM);
    private final Sweep sweep = new Sweep(window);
    private final double[] risks;

    private Estimate(Knowledge settled) {
        known = settled;
        risks = new double[known.grid.spots()];
        for (int spot = 0; spot < risks.length; spot++) {
            risks[spot] = known.isUnknown(spot) ? riskByWorstClue(spot) : known.isMine(spot) ? 1 : 0;
        }
    }

    /** Risks by spot, 0 or 1 only where that is certain. Null if it turns out that no layout fits. */
    static double @Nullable [] risks(Knowledge settled, TimeLimit timeLimit) {
        Estimate estimate = new Estimate(settled);
        return estimate.totalIsInReach() && estimate.refine(timeLimit) ? estimate.risks : null;
    }

    private double riskByWorstClue(int spot) {
        double worst = 0;
        for (int clues = known.cluesAround(spot); clues != 0; clues &= clues - 1) {
            int clue = known.grid.first(spot, clues);
            worst = Math.max(worst, (double) known.need(clue) / Integer.bitCount(known.unknownsAround(clue)));
        }
        return worst == 0 ? (double) known.minesLeft() / known.unknowns() : worst;
    }

    /** Clues that share no spot add up to a least number of mines, and of safe spots. */
    private boolean totalIsInReach() {
        BitSet overlapping = new BitSet();
        int mines = 0;
        int safes = 0;
        for (int clue = 0; clue < risks.length; clue++) {
            if (known.isLiveClue(clue) && !overlapping.get(clue)) {
                mines += known.need(clue);
                safes += Integer.bitCount(known.unknownsAround(clue)) - known.need(clue);
                for (int partners = known.partners(clue); partners != 0; partners &= partners - 1) {
                    overlapping.set(known.grid.firstOfPatch(clue, partners));
                }
            }
        }
        return mines <= known.minesLeft() && safes <= known.unknowns() - known.minesLeft();
    }

    private boolean refine(TimeLimit timeLimit) {
        long allowance = Math.min(MAX_WORK_PER_WINDOW, WORK * TILE * TILE / known.grid.cells());
        for (int top = 0; top < known.grid.rows; top += TILE) {
            for (int left = 0; left < known.grid.cols && !timeLimit.passed(); left += TILE) {
                if (!refineTile(top, left, new Budget(allowance, timeLimit))) {
                    return false;
                }
            }
        }
        known.decideCertain(risks);
        if (!known.settle()) {
            return false;
        }
        for (int i = 0; i < known.decided.size(); i++) {
            int spot = known.decided.get(i);
            risks[spot] = known.isMine(spot) ? 1 : 0;
        }
        return true;
    }

    private boolean refineTile(int top, int left, Budget budget) {
        double[] local;
        try {
            Census census = Census.of(new Knowledge(known, window, top - RIM, left - RIM), sweep, budget);
            if (census == null) {
                return false;
            }
            local = census.risks();
        } catch (Budget.Spent tooHard) {
            return true;
        }
        for (int row = top; row < Math.min(top + TILE, known.grid.rows); row++) {
            for (int col = left; col < Math.min(left + TILE, known.grid.cols); col++) {
                int spot = known.grid.spot(row, col);
                if (known.isUnknown(spot)) {
                    risks[spot] = local[window.spot(row - top + RIM, col - left + RIM)];
                }
            }
        }
        return true;
    }
}

package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import io.gridplay.minesweeper.rules.FirstClick;
import java.util.Optional;

/** Finds each cell's chance of a mine, the cells that are certain, and the best one to reveal. */
public final class Solver {
    /** This bounds memory as well as time. */
    private static final long COUNTING_WORK = 4_000_000;

    private Solver() {}

    /** Empty if no layout fits. The same position always gets the same answer, unless the time limit cuts in. */
    public static Optional<Analysis> analyze(Position position, FirstClick firstClick, TimeLimit timeLimit) {
        return analyze(position, firstClick, Weights.FITTED, timeLimit);
    }

    static Optional<Analysis> analyze(Position position, FirstClick firstClick, Weights weights, TimeLimit timeLimit) {
        Knowledge known = new Knowledge(position);
        Census census;
        double[] risks;
        try {
            census = Census.of(known, new Sweep(position.grid), new Budget(COUNTING_WORK, timeLimit));
            if (census == null) {
                return Optional.empty();
            }
            risks = census.risks();
        } catch (Budget.Spent tooHard) {
            return Optional.ofNullable(Estimate.risks(known, timeLimit))
                    .map(estimated -> new Findings(position, estimated).approximate());
        }
        Findings findings = new Findings(position, risks);
        if (known.unknowns() == position.grid.cells()) {
            return Optional.of(findings.exact(firstCell(position, firstClick)));
        }
        int best = findings.needsGuess()
                ? position.grid.cell(Guess.best(census, risks, weights, timeLimit))
                : findings.safest;
        return Optional.of(findings.exact(best));
    }

    /** A corner is the likeliest zero. Where a zero is promised, one further in opens more. */
    private static int firstCell(Position position, FirstClick firstClick) {
        Grid grid = position.grid;
        if (position.mines == grid.cells()) {
            return -1;
        }
        int inset = firstClick != FirstClick.OPENING ? 0 : grid.cells() > 16 * 16 ? 3 : 2;
        return Math.min(inset, (grid.rows - 1) / 2) * grid.cols + Math.min(inset, (grid.cols - 1) / 2);
    }

    /** Risks by spot, turned into the caller's terms. */
    private static final class Findings {
        private final double[] probabilities;
        private final Ints safeCells = new Ints();
        private final Ints mineCells = new Ints();
        private int safest = -1;

        Findings(Position position, double[] risks) {
            Grid grid = position.grid;
            probabilities = new double[grid.cells()];
            double lowest = 1;
            for (int row = 0, cell = 0; row < grid.rows; row++) {
                for (int col = 0; col < grid.cols; col++, cell++) {
                    double risk = position.shown(cell) == Position.HIDDEN ? risks[grid.spot(row, col)] : Double.NaN;
                    probabilities[cell] = risk;
                    if (risk == 0) {
                        safeCells.add(cell);
                    } else if (risk == 1) {
                        mineCells.add(cell);
                    }
                    if (risk < lowest) {
                        lowest = risk;
                        safest = cell;
                    }
                }
            }
        }

        boolean needsGuess() {
            return safest >= 0 && safeCells.isEmpty();
        }

        Analysis exact(int best) {
            return new Analysis(probabilities, safeCells.toArray(), mineCells.toArray(), best);
        }

        Analysis approximate() {
            return new Analysis(null, safeCells.toArray(), mineCells.toArray(), safest);
        }
    }
}

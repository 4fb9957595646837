package io.gridplay.minesweeper.solver;

/**
 * How good a position is for the player who has just reached it, as a factor on the chance of winning: about 1 if play
 * flows on, and less the sooner and the riskier the next guess.
 */
final class Outlook {
    /** Few outlooks are better, so a search may take it for a ceiling. */
    static final double BRIGHT = 1.05;

    private final Weights weights;
    private final Knowledge known;
    private final double[] risks;
    private final double[] lowestRisks = {1, 1, 1};
    private int safeSpots;
    private double chanceOfStalling = 1;
    /** The cost of the spots' variances. */
    private double doubt;

    /** Looks at the given spots, less those that are open by now. */
    Outlook(Knowledge known, double[] risks, int[] spots, Weights weights) {
        this.weights = weights;
        this.known = known;
        this.risks = risks;
        for (int spot : spots) {
            double risk = risks[spot];
            if (risk == 0) {
                addSafe(spot);
            } else if (risk < 1) {
                addUncertain(spot, risk);
            }
        }
    }

    private void addSafe(int spot) {
        double allSafe = 1;
        double allMines = 1;
        int around = known.isClue(spot) ? 0 : known.unknownsAround(spot);
        for (int rest = around; rest != 0; rest &= rest - 1) {
            double risk = risks[known.grid.first(spot, rest)];
            allSafe *= 1 - risk;
            allMines *= risk;
        }
        if (around != 0) {
            safeSpots++;
            chanceOfStalling *= 1 - allSafe - allMines;
        }
    }

    private void addUncertain(int spot, double risk) {
        double variance = risk * (1 - risk);
        doubt += variance * (weights.doubt() + (known.cluesAround(spot) == 0 ? 0 : weights.frontierDoubt()));
        if (known.tellsNothing(spot)) {
            doubt += variance * weights.silentDoubt();
            return;
        }
        for (int i = lowestRisks.length - 1; i >= 0 && risk < lowestRisks[i]; i--) {
            lowestRisks[i] = i == 0 ? risk : Math.max(risk, lowestRisks[i - 1]);
        }
    }

    boolean needsGuess() {
        return safeSpots == 0;
    }

    /** The worth of the doubt that has gone since {@code before}. */
    double progress(Outlook before) {
        return 1 + before.doubt - doubt;
    }

    /** The worth of this position, reached by one reveal from {@code before}. */
    double worth(Outlook before) {
        double safest = lowestRisks[0] < 1 ? lowestRisks[0] : 0;
        if (!needsGuess()) {
            double deferred = safeSpots == 1 ? weights.riskAfterOne() : safeSpots == 2 ? weights.riskAfterTwo() : 0;
            return progress(before) - deferred * safest - weights.stalling() * chanceOfStalling;
        }
        double second = lowestRisks[1] < 1 ? lowestRisks[1] : safest;
        double third = lowestRisks[2] < 1 ? lowestRisks[2] : second;
        return progress(before)
                - weights.stuck()
                - weights.safestRisk() * safest
                - weights.secondRisk() * second
                - weights.thirdRisk() * third;
    }
}

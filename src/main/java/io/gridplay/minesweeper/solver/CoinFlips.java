package io.gridplay.minesweeper.solver;

import java.util.Arrays;

/**
 * Finds the 50/50s that no information can ever settle, both those that exist and those that may yet form.
 *
 * <p>Take two sets of spots, <em>heads</em> and <em>tails</em>, with mines on one and none on the other. If every spot
 * that touches more of one than of the other is a mine, no number tells that layout from its twin with the two swapped,
 * so at best one of them is won. Such a layout counts half, then, except to a guess on heads or tails itself, which
 * pays for the flip at once. That makes some guesses better than their bare safety, and others worse.
 */
final class CoinFlips {
    /** Flips that seem less likely than this are not worth counting exactly. */
    private static final double LEAST_CHANCE = 0.003;

    private static final double ROUNDING = 1e-9;

    private final Census census;
    private final Knowledge known;
    private final double[] risks;
    private final double credit;
    private final Budget budget;
    private final int[] unknown;
    private final Ints missingMines = new Ints();
    /** By spot, what a guess there is worth beyond its safety, as a factor. */
    final double[] bonuses;
    /** A spot that is only ever a mine as part of a flip, so that nothing is lost by revealing it now; or -1. */
    int unavoidable = -1;

    private CoinFlips(Census census, double[] risks, int[] unknown, double credit, Budget budget) {
        this.credit = credit;
        this.census = census;
        this.risks = risks;
        this.unknown = unknown;
        this.budget = budget;
        known = census.known;
        bonuses = new double[risks.length];
        Arrays.fill(bonuses, 1);
    }

    /** Looks at pairs side by side and at 2×2 squares, for as long as the budget lasts. */
    static CoinFlips find(Census census, double[] risks, int[] unknown, Weights weights, Budget budget) {
        CoinFlips flips = new CoinFlips(census, risks, unknown, weights.coinFlip(), budget);
        int down = census.known.grid.stride;
        try {
            for (int i = 0; i < unknown.length && flips.unavoidable < 0; i++) {
                flips.pair(unknown[i], 1, down);
                flips.pair(unknown[i], down, 1);
                flips.square(unknown[i], down);
            }
            return flips;
        } catch (Budget.Spent outOfWork) {
            return flips;
        }
    }

    private void pair(int spot, int along, int across) {
        int before = spot - along;
        int after = spot + 2 * along;
        if (known.isUnknown(spot + along)) {
            double chance = risks[spot] * (1 - risks[spot + along]);
            missingMines.clear();
            for (int side = -across; side <= across; side += across) {
                chance *= chanceOfSilence(before + side) * chanceOfSilence(after + side);
            }
            if (chance > LEAST_CHANCE) {
                weigh(new int[] {spot}, new int[] {spot + along});
            }
        }
    }

    private void square(int spot, int down) {
        if (known.isUnknown(spot + 1) && known.isUnknown(spot + down) && known.isUnknown(spot + down + 1)) {
            missingMines.clear();
            double chance = risks[spot]
                    * risks[spot + down + 1]
                    * chanceOfSilence(spot - down - 1)
                    * chanceOfSilence(spot - down + 2)
                    * chanceOfSilence(spot + 2 * down - 1)
                    * chanceOfSilence(spot + 2 * down + 2);
            if (chance > LEAST_CHANCE) {
                weigh(new int[] {spot, spot + down + 1}, new int[] {spot + 1, spot + down});
            }
        }
    }

    /** The chance that a spot never shows a number. Notes it among the missing mines if that is open. */
    private double chanceOfSilence(int spot) {
        if (known.isUnknown(spot)) {
            missingMines.add(spot);
            return risks[spot];
        }
        return known.isClue(spot) ? 0 : 1;
    }

    private void weigh(int[] heads, int[] tails) {
        Knowledge assumed = new Knowledge(known);
        for (int i = 0; i < missingMines.size(); i++) {
            assumed.decide(missingMines.get(i), true);
        }
        for (int i = 0; i < heads.length; i++) {
            assumed.decide(heads[i], true);
            assumed.decide(tails[i], false);
        }
        Census flip = census.refine(assumed, budget);
        if (flip == null) {
            return;
        }
        // Half of these layouts and of their twins is as many as these alone.
        double lost = flip.shareOf(census);
        double[] risksInFlip = flip.risks();
        for (int i = 0; i < heads.length; i++) {
            for (int spot : new int[] {heads[i], tails[i]}) {
                // A guess here has paid for the flip, so none of it is left to lose.
                risksInFlip[spot] = 1;
                if (risks[spot] <= lost * (1 + ROUNDING)) {
                    unavoidable = spot;
                }
            }
        }
        for (int spot : unknown) {
            double lostIfSafe = risks[spot] == 1 ? 0 : lost * (1 - risksInFlip[spot]) / (1 - risks[spot]);
            bonuses[spot] *= 1 + credit * ((1 - lostIfSafe) / (1 - lost) - 1);
        }
    }
}

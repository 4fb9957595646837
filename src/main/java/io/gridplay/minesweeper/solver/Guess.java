package io.gridplay.minesweeper.solver;

import io.gridplay.engine.TimeLimit;
import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Chooses the spot to reveal when none is safe. First come the guesses that no information can improve, since they are
 * due anyway; otherwise a look ahead picks one, which a search for perfect play may overrule if few layouts are left.
 */
final class Guess {
    private static final int MAX_ENDGAME_LAYOUTS = 20_000;
    /** Each stage gets its own allowance, so that one that blows up does not starve the next. */
    private static final long WORK_PER_STAGE = 6_000_000;

    private final Census census;
    private final Knowledge known;
    private final double[] risks;
    private final Weights weights;
    private final TimeLimit timeLimit;
    private final int[] unknown;

    private Guess(Census census, double[] risks, Weights weights, TimeLimit timeLimit) {
        this.weights = weights;
        this.census = census;
        this.risks = risks;
        this.timeLimit = timeLimit;
        known = census.known;
        unknown = known.unknownSpots();
    }

    static int best(Census census, double[] risks, Weights weights, TimeLimit timeLimit) {
        return new Guess(withoutCertainMines(census, risks, timeLimit), risks, weights, timeLimit).choose();
    }

    /** The mines that only the count could prove may still tie separate components together. */
    static Census withoutCertainMines(Census census, double[] risks, TimeLimit timeLimit) {
        Knowledge more = new Knowledge(census.known);
        try {
            Census refined =
                    more.decideCertain(risks) ? census.refine(more, new Budget(WORK_PER_STAGE, timeLimit)) : null;
            return refined == null ? census : refined;
        } catch (Budget.Spent tooHard) {
            return census;
        }
    }

    private int choose() {
        for (Component component : census.components) {
            // With a fixed number of mines and no unknown neighbour, it is a game of its own.
            int[] spots = component.spots;
            if (component.layouts.length() == 1
                    && isSmall(spots, component.layouts.over(0, Series.one()))
                    && isSealed(spots)) {
                return Endgame.bestSpot(known, spots, component.fewestMines, safest(spots), newBudget());
            }
        }
        CoinFlips flips = CoinFlips.find(census, risks, unknown, weights, newBudget());
        if (flips.unavoidable >= 0) {
            return flips.unavoidable;
        }
        int favourite = new Lookahead(census, risks, flips.bonuses, unknown, weights).best(newBudget());
        return isSmall(unknown, census.layouts())
                ? Endgame.bestSpot(known, frontierFirst(), known.minesLeft(), favourite, newBudget())
                : favourite;
    }

    private Budget newBudget() {
        return new Budget(WORK_PER_STAGE, timeLimit);
    }

    static boolean isSmall(int[] spots, double layouts) {
        return spots.length <= Endgame.MAX_SPOTS && layouts <= MAX_ENDGAME_LAYOUTS;
    }

    private int safest(int[] spots) {
        return Arrays.stream(spots).reduce(spots[0], (best, spot) -> risks[spot] < risks[best] ? spot : best);
    }

    private boolean isSealed(int[] spots) {
        BitSet reach = new BitSet();
        for (int spot : spots) {
            for (int block = known.unknownsAround(spot) | Grid.CENTRE; block != 0; block &= block - 1) {
                reach.set(known.grid.first(spot, block));
            }
        }
        return reach.cardinality() == spots.length;
    }

    /** In this order, a listing of the layouts meets its dead ends early. */
    private int[] frontierFirst() {
        return IntStream.concat(
                        census.components.stream().flatMapToInt(component -> Arrays.stream(component.spots)),
                        Arrays.stream(unknown).filter(spot -> known.cluesAround(spot) == 0))
                .toArray();
    }
}

package io.gridplay.minesweeper.solver;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Scores the likeliest guesses by what follows them: for each number that the spot can show, the exact chance of that
 * number times the {@link Outlook} of the position it leads to. A close call is settled by also scoring the guess that
 * would have to follow.
 */
final class Lookahead {
    /** A guess is weighed only if its stake is at least this share of the highest. */
    private static final double CUTOFF = 0.85;

    private static final int MAX_TRIED = 20;
    private static final int MAX_TRIED_OFF_THE_FRONTIER = 8;
    /** A spot that can show only one number is a risk for nothing, so it goes last. */
    private static final double TELLS_NOTHING = 0.7;
    /** Of guesses that are about as safe, those with the most predictable neighbours are tried first. */
    private static final double PREDICTABLE = 0.2;

    private static final double NEGLIGIBLE = 1e-6;

    /** A guess with at least this share of the best score is a close call. */
    private static final double CLOSE = 0.985;

    private static final int MAX_CLOSE_CALLS = 4;
    private static final int MAX_TRIED_NEXT = 6;
    /** A number less likely than this is not worth a second look. */
    private static final double UNLIKELY = 0.03;

    private record Scored(int spot, double score) {}

    /** The stake is the spot's safety times its bonus for coin flips. */
    private record Candidate(int spot, double stake, double promise) {}

    private final Census census;
    private final Knowledge known;
    private final double[] risks;
    private final double[] bonuses;
    private final int[] unknown;
    private final Weights weights;
    private final Outlook present;

    Lookahead(Census census, double[] risks, double[] bonuses, int[] unknown, Weights weights) {
        this.weights = weights;
        this.census = census;
        this.risks = risks;
        this.bonuses = bonuses;
        this.unknown = unknown;
        known = census.known;
        present = new Outlook(known, risks, unknown, weights);
    }

    /** The best of those that the budget lets it score. */
    int best(Budget budget) {
        int[] close = closeCalls(budget);
        if (close.length == 1) {
            return close[0];
        }
        int best = close[0];
        double bestScore = 0;
        try {
            for (int spot : close) {
                double score = score(spot, bestScore, true, budget);
                if (score > bestScore) {
                    bestScore = score;
                    best = spot;
                }
            }
            return best;
        } catch (Budget.Spent outOfWork) {
            return best;
        }
    }

    /** The best guess by one look ahead, and then those that come close to it. */
    int[] closeCalls(Budget budget) {
        List<Candidate> candidates = candidates();
        int best = candidates.get(0).spot;
        double bestScore = 0;
        List<Scored> all = new ArrayList<>();
        try {
            for (Candidate candidate : candidates) {
                double score = score(candidate.spot, CLOSE * bestScore, false, budget);
                all.add(new Scored(candidate.spot, score));
                if (score > bestScore) {
                    bestScore = score;
                    best = candidate.spot;
                }
            }
        } catch (Budget.Spent outOfWork) {
            return new int[] {best};
        }
        if (bestScore == 0) {
            return new int[] {best};
        }
        double threshold = CLOSE * bestScore;
        return all.stream()
                .filter(guess -> guess.score >= threshold)
                .sorted(Comparator.comparingDouble(Scored::score).reversed())
                .limit(MAX_CLOSE_CALLS)
                .mapToInt(Scored::spot)
                .toArray();
    }

    private double bestScore(Budget budget) {
        double best = 0;
        for (Candidate candidate : candidates().stream().limit(MAX_TRIED_NEXT).toList()) {
            best = Math.max(best, score(candidate.spot, best, false, budget));
        }
        return best;
    }

    private List<Candidate> candidates() {
        List<Candidate> all = new ArrayList<>();
        double highestStake = 0;
        int remoteKindsSeen = 0;
        for (int spot : unknown) {
            // Far from any clue, spots differ only in how many neighbours they have.
            int remoteKind = isRemote(spot) ? 1 << Integer.bitCount(known.unknownsAround(spot)) : 0;
            if (risks[spot] < 1 && (remoteKindsSeen & remoteKind) == 0) {
                remoteKindsSeen |= remoteKind;
                double stake = (1 - risks[spot]) * bonuses[spot] * (known.tellsNothing(spot) ? TELLS_NOTHING : 1);
                highestStake = Math.max(highestStake, stake);
                all.add(new Candidate(spot, stake, stake * (1 + PREDICTABLE * predictability(spot))));
            }
        }
        all.sort(Comparator.comparingDouble(Candidate::promise).reversed());
        List<Candidate> chosen = new ArrayList<>();
        int offTheFrontier = 0;
        for (Candidate candidate : all) {
            if (chosen.size() < MAX_TRIED
                    && candidate.stake >= CUTOFF * highestStake
                    && (known.cluesAround(candidate.spot) != 0 || offTheFrontier++ < MAX_TRIED_OFF_THE_FRONTIER)) {
                chosen.add(candidate);
            }
        }
        return chosen;
    }

    private boolean isRemote(int spot) {
        for (int block = known.unknownsAround(spot) | Grid.CENTRE; block != 0; block &= block - 1) {
            if (known.cluesAround(known.grid.first(spot, block)) != 0) {
                return false;
            }
        }
        return true;
    }

    /** The chance that every neighbour is what it more likely is, were they independent. */
    private double predictability(int spot) {
        double chance = 1;
        for (int around = known.unknownsAround(spot); around != 0; around &= around - 1) {
            double risk = risks[known.grid.first(spot, around)];
            chance *= Math.max(risk, 1 - risk);
        }
        return chance;
    }

    /** Returns 0 as soon as the score cannot pass {@code toBeat}. */
    double score(int spot, double toBeat, boolean withNextGuess, Budget budget) {
        double unexplored = 1 - risks[spot];
        double sum = 0;
        int numbers = 0;
        int neighbours = Integer.bitCount(known.unknownsAround(spot));
        for (int mines = 0; mines <= neighbours && unexplored > NEGLIGIBLE; mines++) {
            if ((sum + unexplored * Outlook.BRIGHT) * bonuses[spot] <= toBeat) {
                return 0;
            }
            Knowledge next = new Knowledge(known);
            next.decide(spot, false);
            next.open(spot, mines - known.need(spot));
            Census after = census.refine(next, budget);
            if (after != null) {
                double chance = after.shareOf(census);
                double[] risksAfter = after.risks();
                next.decideCertain(risksAfter);
                Outlook outlook = new Outlook(next, risksAfter, unknown, weights);
                boolean looksOn = withNextGuess && outlook.needsGuess() && chance > UNLIKELY;
                sum += chance
                        * (looksOn ? worthWithNextGuess(after, risksAfter, outlook, budget) : outlook.worth(present));
                unexplored -= chance;
                numbers++;
            }
        }
        return sum * bonuses[spot] * (numbers == 1 ? TELLS_NOTHING : 1);
    }

    private double worthWithNextGuess(Census after, double[] risksAfter, Outlook outlook, Budget budget) {
        double worth = outlook.worth(present);
        // Counted again, without the spots that turned out certain.
        Census refined = after.refine(after.known, budget);
        int[] rest = after.known.unknownSpots();
        if (refined == null || rest.length == 0) {
            return worth;
        }
        double[] noBonuses = new double[bonuses.length];
        Arrays.fill(noBonuses, 1);
        double nextGuess = new Lookahead(refined, risksAfter, noBonuses, rest, weights).bestScore(budget);
        return worth
                + weights.nextGuess() * (outlook.progress(present) * nextGuess + weights.nextGuessOffset() - worth);
    }
}

package io.gridplay.minesweeper.solver;

/**
 * The numbers by which the look-ahead rates a guess, each a share of the chance of winning. {@code
 * bench/minesweeper-solver fit} fits them.
 *
 * @param stuck the cost of having no safe spot
 * @param safestRisk beyond that, the cost of the safest guess's risk
 * @param secondRisk the same for the second safest guess
 * @param thirdRisk the same for the third safest guess
 * @param riskAfterOne the cost of the safest guess's risk when one safe spot puts it off
 * @param riskAfterTwo the same when two do
 * @param stalling the cost when the safe spots are sure to leave their own neighbours undecided
 * @param doubt the cost of each unit of variance in whether a spot is a mine
 * @param silentDoubt its further cost in a spot that can show only one number
 * @param frontierDoubt its further cost in a spot beside a number
 * @param coinFlip the share of the bonus for heading off a 50/50 that shows in games won
 * @param nextGuess the share of the next guess's score in a position's worth; the rest is its outlook
 * @param nextGuessOffset what that score falls short of the outlook before it, on average
 */
record Weights(
        double stuck,
        double safestRisk,
        double secondRisk,
        double thirdRisk,
        double riskAfterOne,
        double riskAfterTwo,
        double stalling,
        double doubt,
        double silentDoubt,
        double frontierDoubt,
        double coinFlip,
        double nextGuess,
        double nextGuessOffset) {
    static final Weights FITTED = new Weights(
            0.0233, 0.4862, 0.2859, 0.2905, 0.2565, 0.0904, 0.0279, 0.0152, 0.0235, -0.0067, 0.8608, 0.4362, 0.0252);
}

package io.gridplay.tictactoe.opponent;

import java.util.random.RandomGenerator;

/**
 * A player who errs as people do: by making a move that looks natural without thinking, and by not seeing far.
 *
 * @param haste the share of moves made at a glance, drawn by {@link Policy}
 * @param depth how many plies it looks ahead in the other moves
 * @param checks the longest win by checks that it sees from there
 */
record Amateur(double haste, int depth, int checks) {
    static final Amateur FAIR = new Amateur(0.23, 1, 1);
    static final Amateur TOUGH = new Amateur(0.06, 4, 3);

    /** Far more than such a shallow search takes, but on a board full of threats. */
    private static final long STEPS = 5_000_000;

    /** Neither side has a winning cell. */
    int move(Workspace workspace, RandomGenerator random, Budget budget) {
        if (random.nextDouble() < haste) {
            // With a shorter line every cell is a threat, and the policy would be too sure of itself to err.
            double shortness = Math.max(1, 5.0 / workspace.position.root().winLength());
            return workspace.policy.sample(Math.pow(shortness, 4), random);
        }
        int[] moves = Proofs.withVariety(workspace, random).candidatesByWeight();
        return new Search(workspace, checks, budget.part(STEPS))
                .run(moves, depth, true)
                .move();
    }
}

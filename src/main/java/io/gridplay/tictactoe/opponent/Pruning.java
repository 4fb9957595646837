package io.gridplay.tictactoe.opponent;

/**
 * Where {@link Search} saves its effort. Depths are in plies and margins in {@link Evaluation}'s points. The numbers come
 * from matches of the search against itself.
 */
final class Pruning {
    /** What a position is expected to be: on the line of best play, good enough to cut its search short, or neither. */
    enum Node {
        PRINCIPAL,
        CUT,
        ALL;

        /** What the position after the first move is expected to be. */
        Node next() {
            return this == PRINCIPAL ? this : this == CUT ? ALL : CUT;
        }
    }

    /** From this depth on, a best move is tested for being the only good one. */
    static final float SINGULAR_DEPTH = 6;

    static final float SINGULAR_EXTENSION = 0.4f;

    /** A reduced move still gets an answer. */
    static final float LEAST_REDUCED_DEPTH = 0.7f;

    private static final float[] LOGS = new float[1024];

    static {
        for (int i = 1; i < LOGS.length; i++) {
            LOGS[i] = (float) Math.log(i);
        }
    }

    private Pruning() {}

    /** Futility pruning: whether a guess is so far above beta that it may stand. */
    static boolean isSafelyAbove(int guess, int beta, float depth) {
        return guess - Math.max(0, 85 * depth - 75) >= beta;
    }

    /** Razoring: whether a guess is so far below alpha that only a win by checks could help. */
    static boolean isHopelesslyBelow(int guess, int alpha, float depth) {
        return depth < 2.5f && guess + Math.max(0, 145 * depth - 85) < alpha;
    }

    /** The score that all other moves must stay below for the best to be singular. */
    static int singularBar(int score, float depth) {
        return score - (int) (4 * depth);
    }

    /** A position that should have a best move in the table by now, and has none, is probably not important. */
    static float depthWithoutKnownMove(float depth, Node node) {
        return depth > 4 && node != Node.ALL ? depth - 0.9f : depth;
    }

    /** Answering a fork costs less, and a position that will surely cut off gets less. */
    static float depthAfterMove(float depth, Node node, boolean facesFork, int leadOverBeta) {
        boolean sureToCut = node == Node.CUT && leadOverBeta >= 20 + 20 * depth;
        return depth - (facesFork ? 0.5f : 1) - (sureToCut ? 0.3f : 0);
    }

    /** Whether to stop before a move, after so many others: see {@link MovePicker#doubt}. */
    static boolean isTooLate(int tried, float doubt, float depth) {
        return tried >= 4 + depth * (0.75f + 0.12f * depth) || doubt > 1.95f + 0.8f * depth;
    }

    /** Late move reduction. An idle check only puts off a fork, and prepares nothing. */
    static float reduction(int tried, float doubt, float depth, Node node, boolean idleCheck) {
        float reduction = 0.46f * LOGS[(int) depth + 1] * LOGS[tried + 1] + 0.23f * doubt;
        return reduction - (node == Node.PRINCIPAL ? 1.2f : 0) + (idleCheck ? 1 : 0);
    }
}

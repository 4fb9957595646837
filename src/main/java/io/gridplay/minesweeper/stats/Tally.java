package io.gridplay.minesweeper.stats;

import org.jspecify.annotations.Nullable;

/**
 * One player's games on one kind of board.
 *
 * @param bestMs of the ranked wins
 * @param streak the wins since the last loss
 */
public record Tally(long played, long won, @Nullable Long bestMs, long streak, long bestStreak) {
    static final Tally NONE = new Tally(0, 0, null, 0, 0);

    Tally afterLoss() {
        return new Tally(played + 1, won, bestMs, 0, bestStreak);
    }

    Tally afterWin(boolean ranked, long elapsedMs) {
        boolean isBest = ranked && (bestMs == null || elapsedMs < bestMs);
        return new Tally(
                played + 1,
                won + 1,
                isBest ? Long.valueOf(elapsedMs) : bestMs,
                streak + 1,
                Math.max(bestStreak, streak + 1));
    }
}

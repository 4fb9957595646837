package io.gridplay.tictactoe.rating;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player's rating on one variant. Each game is a rating period, and so is each whole day without one. It is stored as
 * JSON in the ranking, so these names never change.
 *
 * @param strength as of {@code playedAt}, the end of their last rated game
 */
public record Rating(Glicko2 strength, int played, Instant playedAt) {
    static final Rating NONE = new Rating(Glicko2.NEWCOMER, 0, Instant.EPOCH);

    /** Ratings are shown, and ranked, to a hundredth of a point. */
    public static double rounded(double points) {
        return Math.round(100 * points) / 100.0;
    }

    public Glicko2 at(Instant time) {
        return strength.idle(Math.max(0, Duration.between(playedAt, time).toDays()));
    }

    /** The score is 1 for a win, 0.5 for a draw and 0 for a loss */
    Rating after(Rating opponent, double score, Instant finishedAt) {
        return new Rating(
                at(finishedAt).after(List.of(new Glicko2.Game(opponent.at(finishedAt), score))),
                played + 1,
                finishedAt.isAfter(playedAt) ? finishedAt : playedAt);
    }

    /** When idleness makes it provisional; null if it is so at this time already. */
    @Nullable
    Instant provisionalAfter(Instant time) {
        if (strength.provisional()) {
            return null;
        }
        Instant due = playedAt.plus(Duration.ofDays(strength.periodsUntilProvisional()));
        return due.isAfter(time) ? due : null;
    }
}

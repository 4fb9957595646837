package io.gridplay.tictactoe.seek;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A player with a seek, as pairing compares them. Ratings are compared in whole points. */
record Seeker(
        UUID player,
        boolean bot,
        @Nullable String group,
        String pool,
        double rating,
        @Nullable Integer ratingGap) {

    int points() {
        return (int) Math.round(rating);
    }

    int lowest() {
        return ratingGap == null ? Integer.MIN_VALUE : points() - ratingGap;
    }

    int highest() {
        return ratingGap == null ? Integer.MAX_VALUE : points() + ratingGap;
    }
}

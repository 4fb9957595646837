package io.gridplay.tictactoe.seek;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.TimeControl;
import org.jspecify.annotations.Nullable;

/**
 * What a player asks for.
 *
 * @param ratingGap how far the opponent's rating may be from the player's; null for any
 */
public record Seek(Settings settings, @Nullable Integer ratingGap) {
    /** Names the seeks that can meet. */
    String pool(@Nullable String group) {
        TimeControl clock = requireNonNull(settings.clock());
        return String.join(
                " ",
                settings.variant().name(),
                clock.seconds() + (clock.perMove() ? "/move" : "+" + clock.incrementSeconds()),
                settings.rated() ? "rated" : "casual",
                requireNonNullElse(group, ""));
    }

    /** The request in one spelling, which tells a retry from another. */
    String arguments(@Nullable String group) {
        return ratingGap + " " + requireNonNull(settings.seek()).waitSeconds() + " " + pool(group);
    }
}

package io.gridplay.minesweeper;

import io.gridplay.engine.Names;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import org.jspecify.annotations.Nullable;

/**
 * What the listeners of results learn of a game that is no attempt. It is stored as JSON, so these names never change.
 *
 * @param counted whether it belongs in its player's statistics: they played alone, on mines that they could not know
 */
public record ResultDetails(@Nullable String preset, boolean noGuess, boolean ranked, boolean counted) {
    public static ResultDetails of(State state) {
        Settings settings = state.settings();
        return new ResultDetails(
                Names.ofNullable(settings.preset()),
                settings.noGuess(),
                state.ranked(),
                state.seed() == null && !state.givenLayout() && !settings.shared());
    }
}

package io.gridplay.minesweeper.rules;

import org.jspecify.annotations.Nullable;

/**
 * The settings that anyone may see. A seed or a given layout is secret and belongs to the {@link State}.
 *
 * @param shared whether others may join and play on the same board
 */
public record Settings(
        @Nullable Preset preset,
        Grid grid,
        int mines,
        FirstClick firstClick,
        boolean noGuess,
        Cascade cascade,
        boolean winByFlags,
        boolean shared) {

    /** The settings of a game for one player. */
    public Settings(
            @Nullable Preset preset,
            Grid grid,
            int mines,
            FirstClick firstClick,
            boolean noGuess,
            Cascade cascade,
            boolean winByFlags) {
        this(preset, grid, mines, firstClick, noGuess, cascade, winByFlags, false);
    }

    public int safeCells() {
        return grid.size() - mines;
    }

    boolean isPresetWithOwnRules() {
        return preset != null && equals(preset.settings(noGuess));
    }

    /** With mines that are given, nothing is promised about the first reveal or about guessing. */
    Settings onGivenLayout() {
        return new Settings(preset, grid, mines, FirstClick.ANY, false, cascade, winByFlags, shared);
    }
}

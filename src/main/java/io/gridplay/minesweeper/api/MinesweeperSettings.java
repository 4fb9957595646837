package io.gridplay.minesweeper.api;

import io.gridplay.engine.Names;
import io.gridplay.minesweeper.rules.Settings;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(
        description =
                "With every default filled in. Posted back, they create the same kind of game, but not the same board: a `seed` or `layout` is left out.")
public record MinesweeperSettings(
        @Schema(
                nullable = true,
                enumeration = {"beginner", "intermediate", "advanced", "expert", "casual"},
                description = "Null for a custom board.")
        @Nullable
        String preset,

        @Schema(description = "The board's height.") int rows,
        @Schema(description = "The board's width.") int cols,
        @Schema(description = "How many mines it has.") int mines,

        @Schema(
                enumeration = {"opening", "safe", "any"},
                description = Docs.FIRST_CLICK)
        String firstClick,

        @Schema(description = Docs.NO_GUESS) boolean noGuess,

        @Schema(
                enumeration = {"all", "orthogonal"},
                description = Docs.CASCADE)
        String cascade,

        @Schema(description = Docs.WIN_BY_FLAGS) boolean winByFlags,
        @Schema(description = Docs.SHARED) boolean shared) {

    static MinesweeperSettings of(Settings settings) {
        return new MinesweeperSettings(
                Names.ofNullable(settings.preset()),
                settings.grid().rows(),
                settings.grid().cols(),
                settings.mines(),
                Names.of(settings.firstClick()),
                settings.noGuess(),
                Names.of(settings.cascade()),
                settings.winByFlags(),
                settings.shared());
    }
}

package io.gridplay.minesweeper.api;

import io.gridplay.http.json.GameJson;
import io.gridplay.http.json.Viewer;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Stats;
import io.gridplay.play.Game;
import java.util.UUID;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

@Schema(description = "A game of Minesweeper without its board.")
public class MinesweeperSummary extends GameJson {
    @Schema(description = "How the game went, by the community's measures.")
    public record MinesweeperStats(
            @Schema(
                    description =
                            "3BV, the fewest clicks that clear the board: its openings, plus the numbers that touch no zero.")
            int bbbv,

            @Schema(description = "The part of it that was done. An opening counts once all its zeros are open.")
            int solvedBbbv,

            @Schema(description = "Regions of zeros, joined by a side or a corner.")
            int openings,

            @Schema(description = "Reveals, flags and chords that changed something.")
            int clicks,

            @Schema(nullable = true, description = "Of `solvedBbbv`; null at 0 ms.") @Nullable
            Double bbbvPerSecond) {}

    @Schema(
            enumeration = {"ready", "playing", "won", "lost"},
            description =
                    "`ready` until the first reveal; `lost` by a mine, by resigning, or when its challenge closes.")
    public final String status;

    public final MinesweeperSettings settings;

    @Schema(description = "Reveals and chords that opened something, a mine included.")
    public final int moves;

    @Schema(description = "Mines minus flags. It may be negative.")
    public final int minesLeft;

    @Schema(
            description =
                    "Whether a win can enter the hall of fame: a preset with its own rules, not shared, with no seed, no hint, no full but wrong set of flags under `winByFlags`, and more than one reveal.")
    public final boolean ranked;

    @Schema(description = "How many positions were advised on.")
    public final int hints;

    @Schema(nullable = true, description = "Once the game is over, if mines were laid. Never for a lost attempt.")
    public final @Nullable MinesweeperStats stats;

    @Schema(nullable = true, description = "The secret that others join a shared board with. Only its creator sees it.")
    public final @Nullable String invite;

    @Schema(nullable = true, description = "The challenge that this game is an attempt at.")
    public final @Nullable UUID challengeId;

    MinesweeperSummary(Game<State> game, Viewer viewer) {
        super(game, viewer);
        State state = game.state();
        status = game.envelope().status();
        settings = MinesweeperSettings.of(state.settings());
        moves = state.moves();
        minesLeft = state.minesLeft();
        ranked = state.ranked();
        hints = state.hints().count();
        Stats counted = state.disclosedStats();
        stats = counted == null ? null : statsOf(counted, state.clicks(), elapsedMs);
        invite = viewer.invite();
        challengeId = game.envelope().origin().challengeId();
    }

    private static MinesweeperStats statsOf(Stats board, int clicks, long elapsedMs) {
        Double perSecond = elapsedMs == 0 ? null : board.solvedBbbv() * 1000.0 / elapsedMs;
        return new MinesweeperStats(board.bbbv(), board.solvedBbbv(), board.openings(), clicks, perSecond);
    }
}

package io.gridplay.minesweeper.api;

import io.gridplay.http.CurrentCall;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.minesweeper.stats.MinesweeperStatistics;
import io.gridplay.minesweeper.stats.Tally;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/minesweeper/stats")
@Tag(name = MinesweeperKind.TAG)
public class MinesweeperStatsResource {
    @Schema(description = "A player's finished games on one kind of board.")
    public record MinesweeperTally(
            @Schema(nullable = true, description = "Null for all other boards.") @Nullable
            String preset,

            @Schema(description = "Whether these are no-guess boards.")
            boolean noGuess,

            @Schema(description = "Won or lost.") long played,
            @Schema(description = "How many were won.") long won,

            @Schema(nullable = true, description = "The fastest ranked win; null if there is none.") @Nullable
            Long bestMs,

            @Schema(description = "Wins since the last loss.")
            long streak,

            @Schema(description = "The most wins in a row.") long bestStreak) {
        static MinesweeperTally of(MinesweeperStatistics.Row row) {
            Tally tally = row.tally();
            return new MinesweeperTally(
                    row.key().preset(),
                    row.key().noGuess(),
                    tally.played(),
                    tally.won(),
                    tally.bestMs(),
                    tally.streak(),
                    tally.bestStreak());
        }
    }

    @Schema(description = "A player's statistics.")
    public record MinesweeperTallies(
            @Schema(description = "One for each `preset` and `noGuess` that they have played.")
            List<MinesweeperTally> items) {}

    private final CurrentCall current;
    private final MinesweeperStatistics statistics;

    MinesweeperStatsResource(CurrentCall current, MinesweeperStatistics statistics) {
        this.current = current;
        this.statistics = statistics;
    }

    @GET
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a player's statistics",
            description =
                    "A game counts within a second of its end, unless it never started, was shared, had a seed or a layout, or was an attempt.")
    public CompletionStage<MinesweeperTallies> getMinesweeperStats(
            @Parameter(description = "A player's `id`. The caller, if left out.") @QueryParam("player") @Nullable
                    UUID player) {
        UUID id = current.playerOrCaller(player);
        return current.query(() -> new MinesweeperTallies(
                statistics.of(id).stream().map(MinesweeperTally::of).toList()));
    }
}

package io.gridplay.tictactoe.api;

import io.gridplay.engine.Names;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.tictactoe.rating.Ratings;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Variant;
import io.gridplay.tictactoe.stats.TicTacToeStatistics;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/tictactoe/stats")
@Tag(name = "TicTacToe")
public class TicTacToeStatsResource {
    @Schema(description = "A player's finished games on one board, against one kind of opponent.")
    public record TicTacToeTally(
            @Schema(description = "The board's height.") int rows,
            @Schema(description = "The board's width.") int cols,

            @Schema(description = "The marks in a row that win.")
            int winLength,

            @Schema(description = "Whether a longer run does not win.")
            boolean exact,

            @Schema(description = "`remote` or `computer`.") String opponent,
            @Schema(description = "Won, drawn or lost.") long played,
            @Schema(description = "How many were won.") long won,
            @Schema(description = "How many were drawn.") long drawn,
            @Schema(description = "How many were lost.") long lost,

            @Schema(nullable = true, description = "On this board. Null against the computer, and before a rated game.")
            @Nullable
            Double rating) {
        static TicTacToeTally of(TicTacToeStatistics.Tally tally, Map<String, Double> ratings) {
            Variant variant = new Variant(tally.rows(), tally.cols(), tally.winLength(), tally.exact());
            return new TicTacToeTally(
                    tally.rows(),
                    tally.cols(),
                    tally.winLength(),
                    tally.exact(),
                    tally.opponent(),
                    tally.won() + tally.drawn() + tally.lost(),
                    tally.won(),
                    tally.drawn(),
                    tally.lost(),
                    tally.opponent().equals(Names.of(Opponent.REMOTE)) ? ratings.get(variant.name()) : null);
        }
    }

    @Schema(description = "A player's statistics.")
    public record TicTacToeTallies(
            @Schema(description = "One for each board and kind of opponent that they have played.")
            List<TicTacToeTally> items) {}

    private final CurrentCall current;
    private final TicTacToeStatistics statistics;
    private final Ratings ratings;

    TicTacToeStatsResource(CurrentCall current, TicTacToeStatistics statistics, Ratings ratings) {
        this.current = current;
        this.statistics = statistics;
        this.ratings = ratings;
    }

    @GET
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a player's statistics",
            description =
                    "A game counts within a second of its end, unless it never started, was aborted or was `local`.")
    public CompletionStage<TicTacToeTallies> getTicTacToeStats(
            @Parameter(description = "A player's `id`. The caller, if left out.") @QueryParam("player") @Nullable
                    UUID player) {
        UUID id = current.playerOrCaller(player);
        return current.query(() -> {
            Map<String, Double> byVariant = ratings.ofPlayer(id);
            return new TicTacToeTallies(statistics.of(id).stream()
                    .map(tally -> TicTacToeTally.of(tally, byVariant))
                    .toList());
        });
    }
}

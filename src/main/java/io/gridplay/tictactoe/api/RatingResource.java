package io.gridplay.tictactoe.api;

import io.gridplay.db.DatabaseClock;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.RankingPages;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.ranking.RankedPage;
import io.gridplay.tictactoe.rating.Glicko2;
import io.gridplay.tictactoe.rating.Rating;
import io.gridplay.tictactoe.rating.Ratings;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;

@Path("/v1/tictactoe/ratings")
@Tag(name = TicTacToeKind.TAG)
public class RatingResource {
    @Schema(description = "A player's Glicko-2 rating on one board.")
    public record TicTacToeRating(
            @Schema(description = "From 1.") int rank,
            @Schema(description = "Whose it is.") UUID playerId,

            @Schema(nullable = true, description = "Null if they have none.") @Nullable
            String name,

            @Schema(description = "To two decimals. Everybody starts at 1500.")
            double rating,

            @Schema(
                    description =
                            "How uncertain it is, up to 350. It falls with each game, and grows with each idle day.")
            double deviation,

            @Schema(description = "Whether the deviation is above 110.")
            boolean provisional,

            @Schema(description = "Rated games, without the aborted.")
            int played) {}

    private final CurrentCall current;
    private final RankingPages pages;
    private final DatabaseClock clock;

    RatingResource(CurrentCall current, RankingPages pages, DatabaseClock clock) {
        this.current = current;
        this.pages = pages;
        this.clock = clock;
    }

    @GET
    @Endpoint(
            type = CallType.PUBLIC,
            traits = Trait.RANKING,
            summary = "Get the ratings",
            description =
                    "Everybody with a rated game on one board: established players first, then the highest rating.",
            page = PageSize.LEADERBOARD)
    public CompletionStage<Page<TicTacToeRating>> getTicTacToeRatings(
            @QueryParam("rows") @Parameter(description = Variants.ROWS + " 3 unless given.") @Nullable Integer rows,
            @QueryParam("cols") @Parameter(description = Variants.COLS + " 3 unless given.") @Nullable Integer cols,
            @QueryParam("winLength") @Parameter(description = Variants.WIN_LENGTH) @Nullable Integer winLength,
            @QueryParam("exact") @Parameter(description = Variants.EXACT) @Nullable Boolean exact) {
        RankingPages.Wanted page =
                pages.wanted(current.get(), Ratings.listOf(Variants.read(rows, cols, winLength, exact)));
        return current.query(() -> page.read(Rating.class, this::show));
    }

    private TicTacToeRating show(RankedPage.Item<Rating> item) {
        Glicko2 now = item.details().at(clock.instant());
        return new TicTacToeRating(
                item.rank(),
                item.player(),
                item.name(),
                Rating.rounded(now.rating()),
                Rating.rounded(now.deviation()),
                now.provisional(),
                item.details().played());
    }
}

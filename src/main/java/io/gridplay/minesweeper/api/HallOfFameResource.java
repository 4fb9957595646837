package io.gridplay.minesweeper.api;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.DatabaseClock;
import io.gridplay.engine.Refusal;
import io.gridplay.http.Call;
import io.gridplay.http.CommandCalls;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.GameCalls;
import io.gridplay.http.Ids;
import io.gridplay.http.RankingPages;
import io.gridplay.http.ReadCalls;
import io.gridplay.http.Replies;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.halloffame.HallOfFame;
import io.gridplay.minesweeper.halloffame.Leaderboard;
import io.gridplay.minesweeper.halloffame.Period;
import io.gridplay.minesweeper.halloffame.Score;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.players.PlayerName;
import io.gridplay.ranking.Position;
import io.gridplay.ranking.Standing;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.enums.ParameterIn;
import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/minesweeper")
@Tag(name = MinesweeperKind.TAG)
public class HallOfFameResource {
    @Schema(description = "A name for the hall of fame.")
    public record ScoreName(
            @Schema(nullable = true, minLength = 1, description = Docs.NAME + " The player's own name unless given.")
            @Nullable
            String name) {}

    @Schema(description = "A won, ranked game in the hall of fame.")
    public record ScoreEntry(
            @Schema(
                    nullable = true,
                    description =
                            "Its place, or the place it would take once named. Null where the player has a faster entry, or is banned.")
            @Nullable
            Integer rank,

            @Schema(nullable = true, description = "Null until the player leaves one.") @Nullable
            String name,

            @Schema(description = "Whose it is.") UUID playerId,

            @Schema(
                    description =
                            "Whether it stands among the programs: its player is marked `bot`, or it took less than 100 ms for each 3BV after the first.")
            boolean bot,

            @Schema(description = "By the server's clock.") long elapsedMs,

            @Schema(description = "Reveals and chords that opened something.")
            int moves,

            @Schema(description = "The board's 3BV.") int bbbv,

            @Schema(description = "The game, which anyone can replay.")
            UUID gameId,

            @Schema(description = "When it was won.") Instant finishedAt) {

        static ScoreEntry of(HallOfFame.Ranked ranked) {
            Score score = ranked.score();
            Standing standing = ranked.standing();
            return of(standing.rank(), score.player(), standing.bot(), score.position(), score.details());
        }

        static ScoreEntry of(
                @Nullable Integer rank, UUID player, boolean bot, Position position, Score.Details details) {
            return new ScoreEntry(
                    rank,
                    details.name(),
                    player,
                    bot,
                    position.score(),
                    details.moves(),
                    details.bbbv(),
                    position.id(),
                    position.at());
        }
    }

    private final ReadCalls<State> reads;
    private final CommandCalls<State, Fact> commands;
    private final CurrentCall current;
    private final HallOfFame hall;
    private final RankingPages pages;
    private final DatabaseClock clock;

    HallOfFameResource(
            MinesweeperKind kind,
            GameCalls calls,
            CurrentCall current,
            HallOfFame hall,
            RankingPages pages,
            DatabaseClock clock) {
        reads = calls.reads(kind);
        commands = calls.commands(kind);
        this.current = current;
        this.hall = hall;
        this.pages = pages;
        this.clock = clock;
    }

    @GET
    @Path("/games/{id}/score")
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a game's score",
            description = "The entry of a won, ranked game, named or not.",
            conflicts = "not-ranked",
            refusals = Docs.SEALED)
    public CompletionStage<ScoreEntry> getMinesweeperScore(@RestPath String id) {
        Call call = current.get();
        return reads.game(call, id)
                .thenCompose(game -> hall.entryOf(game, call.actor()))
                .thenApply(ScoreEntry::of);
    }

    @PUT
    @Path("/games/{id}/score")
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.BODY_OPTIONAL,
            summary = "Enter the hall of fame",
            description = "Names a won, ranked game, or renames it. The game's version stays.",
            body = ScoreName.class,
            examples = "name: {\"name\": \"Mine Sweeper\"}",
            reply = ScoreEntry.class,
            conflicts = "not-ranked")
    public CompletionStage<Response> nameMinesweeperScore(@RestPath String id, RoutingContext http) {
        Call call = Call.of(http);
        return commands.asPlayer(call, id, gameId -> hall.enter(gameId, call.actor(), nameIn(call)))
                .thenApply(entry -> Replies.json(ScoreEntry.of(entry)));
    }

    @DELETE
    @Path("/games/{id}/score")
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.ALLOWS_OPERATOR,
            summary = "Withdraw a score",
            description = "Takes a game out of the hall of fame, and its player's next best moves up."
                    + " When the operator does it, the game can never be entered again.",
            successes = "204 It has no entry now.",
            conflicts = "not-ranked")
    public CompletionStage<Void> withdrawMinesweeperScore(@RestPath String id) {
        return hall.withdraw(Ids.ofGame(id, Minesweeper.RULES), current.actor()).thenAccept(withdrawn -> {});
    }

    @GET
    @Path("/leaderboards/{preset}")
    @Endpoint(
            type = CallType.PUBLIC,
            traits = Trait.RANKING,
            summary = "Get a leaderboard",
            description =
                    "Each player's best named game, fastest first, then earliest. Read in a group, only that group's.",
            page = PageSize.LEADERBOARD)
    @Parameter(
            name = "preset",
            in = ParameterIn.PATH,
            description = "Each has its own leaderboard.",
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"beginner", "intermediate", "advanced", "expert", "casual"}))
    @Parameter(
            name = "noGuess",
            in = ParameterIn.QUERY,
            description = "The leaderboard of no-guess boards.",
            schema = @Schema(type = SchemaType.BOOLEAN, defaultValue = "false"))
    @Parameter(
            name = "period",
            in = ParameterIn.QUERY,
            description = "Only games that were won in one such period, in UTC. A week starts on Monday.",
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"all", "month", "week", "day"},
                            defaultValue = "all"))
    public CompletionStage<Page<ScoreEntry>> getMinesweeperLeaderboard(
            @RestPath String preset,
            @QueryParam("noGuess") @Nullable Boolean noGuess,
            @QueryParam("period") @Nullable String period,
            @QueryParam("date") @Parameter(description = "Any day in the period; today unless given.") @Nullable
                    LocalDate date) {
        String list = Leaderboard.of(presetNamed(preset), Boolean.TRUE.equals(noGuess))
                .list(
                        Fields.choice(period, Period.values(), Period.ALL, "period"),
                        date == null ? Period.dayOf(clock.instant()) : date,
                        current.actor().group());
        RankingPages.Wanted page = pages.wanted(current.get(), list);
        return current.query(() -> page.read(
                Score.Details.class,
                item -> ScoreEntry.of(item.rank(), item.player(), page.bots(), item.position(), item.details())));
    }

    private static String nameIn(Call call) {
        String given = call.body(ScoreName.class).name();
        if (given != null) {
            return PlayerName.clean(given);
        }
        String own = requireNonNull(call.identity().player()).name();
        if (own == null) {
            throw Refusal.invalid("name", "is required, since the player has none of their own");
        }
        return own;
    }

    private static Preset presetNamed(String name) {
        try {
            return Fields.choice(name, Preset.values(), "The preset");
        } catch (Refusal unknown) {
            throw Refusal.notFound(unknown.detail());
        }
    }
}

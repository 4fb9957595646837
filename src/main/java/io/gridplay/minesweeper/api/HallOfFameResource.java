package io.gridplay.minesweeper.api;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Refusal;
import io.gridplay.http.Call;
import io.gridplay.http.CommandCalls;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.Cursor;
import io.gridplay.http.GameCalls;
import io.gridplay.http.Query;
import io.gridplay.http.ReadCalls;
import io.gridplay.http.Replies;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.minesweeper.halloffame.HallOfFame;
import io.gridplay.minesweeper.halloffame.Score;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.players.PlayerName;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.Instant;
import java.util.List;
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
            @Schema(
                    required = true,
                    minLength = 1,
                    description = "1 to 32 characters of any script after trimming and NFC, with something visible"
                            + " and no control or direction-override characters.")
            @Nullable
            String name) {}

    @Schema(description = "A won, ranked game in the hall of fame.")
    public record ScoreEntry(
            @Schema(
                    nullable = true,
                    description =
                            "Its place, or the place it would take once named. Null where the player has a faster entry.")
            @Nullable
            Integer rank,

            @Schema(nullable = true, description = "Null until the player leaves one.") @Nullable
            String name,

            @Schema(description = "By the server's clock.") long elapsedMs,

            @Schema(description = "Reveals and chords that opened something.")
            int moves,

            @Schema(description = "The board's 3BV.") int bbbv,

            @Schema(description = "The game, which anyone can replay.")
            UUID gameId,

            @Schema(description = "When it was won.") Instant finishedAt) {

        static ScoreEntry of(HallOfFame.Entry entry) {
            Score score = entry.score();
            return new ScoreEntry(
                    entry.rank(),
                    score.name(),
                    score.elapsedMs(),
                    score.moves(),
                    score.bbbv(),
                    score.gameId(),
                    score.finishedAt());
        }
    }

    /** Later than any game, and within what PostgreSQL takes. */
    private static final long LATEST_MILLIS = 1L << 47;

    private final ReadCalls<State> reads;
    private final CommandCalls<State, Fact> commands;
    private final CurrentCall current;
    private final HallOfFame hall;

    HallOfFameResource(MinesweeperKind kind, GameCalls calls, CurrentCall current, HallOfFame hall) {
        reads = calls.reads(kind);
        commands = calls.commands(kind);
        this.current = current;
        this.hall = hall;
    }

    @GET
    @Path("/games/{id}/score")
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a game's score",
            description = "The entry of a won, ranked game, named or not.",
            conflicts = "not-ranked")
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
            summary = "Enter the hall of fame",
            description = "Names a won, ranked game, or renames it. The game's version stays.",
            body = ScoreName.class,
            examples = "name: {\"name\": \"Mine Sweeper\"}",
            reply = ScoreEntry.class,
            conflicts = "not-ranked")
    public CompletionStage<Response> nameMinesweeperScore(@RestPath String id, RoutingContext http) {
        Call call = Call.of(http);
        return commands.asPlayer(
                        call,
                        id,
                        gameId -> hall.name(
                                gameId,
                                call.actor(),
                                PlayerName.clean(Fields.required(
                                        call.body(ScoreName.class).name(), "name"))))
                .thenApply(entry -> Replies.json(ScoreEntry.of(entry)));
    }

    @GET
    @Path("/leaderboards/{preset}")
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a leaderboard",
            description = "Each player's best named game, fastest first, then earliest.",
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
    public CompletionStage<Page<ScoreEntry>> getMinesweeperLeaderboard(
            @RestPath String preset, @QueryParam("noGuess") @Nullable Boolean noGuess) {
        Query query = current.get().query();
        String leaderboard = Score.leaderboard(presetNamed(preset), Boolean.TRUE.equals(noGuess));
        int limit = query.limit(PageSize.LEADERBOARD);
        HallOfFame.Place after = placeOf(query.cursor(leaderboard, 5));
        return current.query(() -> hall.after(leaderboard, after, limit + 1)).thenApply(entries -> {
            List<ScoreEntry> items =
                    entries.stream().limit(limit).map(ScoreEntry::of).toList();
            return new Page<>(items, entries.size() > limit ? cursorAfter(items.get(limit - 1), leaderboard) : null);
        });
    }

    private static Preset presetNamed(String name) {
        try {
            return Fields.choice(name, Preset.values(), "The preset");
        } catch (Refusal unknown) {
            throw Refusal.notFound(unknown.detail());
        }
    }

    private static String cursorAfter(ScoreEntry last, String leaderboard) {
        return Cursor.encode(
                leaderboard,
                requireNonNull(last.rank()),
                last.elapsedMs(),
                last.finishedAt().toEpochMilli(),
                last.gameId().getMostSignificantBits(),
                last.gameId().getLeastSignificantBits());
    }

    private static HallOfFame.Place placeOf(long @Nullable [] cursor) {
        if (cursor == null) {
            return HallOfFame.Place.TOP;
        }
        if (cursor[2] < 0 || cursor[2] > LATEST_MILLIS) {
            throw Cursor.invalid();
        }
        return new HallOfFame.Place(
                (int) cursor[0], cursor[1], Instant.ofEpochMilli(cursor[2]), new UUID(cursor[3], cursor[4]));
    }
}

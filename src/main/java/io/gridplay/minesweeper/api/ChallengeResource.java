package io.gridplay.minesweeper.api;

import io.gridplay.db.Database;
import io.gridplay.http.Call;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.Cursor;
import io.gridplay.http.Ids;
import io.gridplay.http.Query;
import io.gridplay.http.RankingPages;
import io.gridplay.http.Replies;
import io.gridplay.http.json.Json;
import io.gridplay.http.json.NoBody;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.minesweeper.challenge.Attempts;
import io.gridplay.minesweeper.challenge.Challenge;
import io.gridplay.minesweeper.challenge.Challenges;
import io.gridplay.minesweeper.challenge.Standings;
import io.gridplay.play.Actor;
import io.gridplay.ranking.RankedPage;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Response;
import java.time.LocalDate;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/minesweeper/challenges")
@Tag(name = MinesweeperKind.TAG)
public class ChallengeResource {
    @Schema(description = "How one player's attempt went, or is going.")
    public record ChallengeResult(
            @Schema(description = "From 1.") int rank,
            @Schema(description = "Whose it is.") UUID playerId,

            @Schema(nullable = true, description = "The player's; null if they have none.") @Nullable
            String name,

            @Schema(
                    enumeration = {"playing", "won", "lost"},
                    description = "The game's.")
            String status,

            @Schema(description = "The game's.") long elapsedMs,

            @Schema(description = "The share of safe cells that are open, up to 1.")
            double progress,

            @Schema(description = "The game, which anyone can see once the challenge has closed.")
            UUID gameId) {

        static ChallengeResult of(RankedPage.Item<Standings.Details> item) {
            Standings.Details details = item.details();
            return new ChallengeResult(
                    item.rank(),
                    item.player(),
                    item.name(),
                    details.status(),
                    details.elapsedMs(),
                    details.progress(),
                    item.position().id());
        }
    }

    private static final String ID = "The challenge's `id`.";

    private final CurrentCall current;
    private final MinesweeperKind kind;
    private final Challenges challenges;
    private final Attempts attempts;
    private final Standings standings;
    private final RankingPages pages;
    private final Database database;

    ChallengeResource(
            CurrentCall current,
            MinesweeperKind kind,
            Challenges challenges,
            Attempts attempts,
            Standings standings,
            RankingPages pages,
            Database database) {
        this.current = current;
        this.kind = kind;
        this.challenges = challenges;
        this.attempts = attempts;
        this.standings = standings;
        this.pages = pages;
        this.database = database;
    }

    @POST
    @Endpoint(
            type = CallType.PLAYER,
            traits = {Trait.KEYED, Trait.CREATES, Trait.LOCATED, Trait.BODY_OPTIONAL},
            summary = "Make a challenge",
            description = "Draws one board for everybody, which not even its maker sees until it closes.",
            body = NewChallenge.class,
            examples = {"class: {\"preset\": \"intermediate\", \"name\": \"Class 7b\"}", "race: {\"race\": true}"},
            reply = ChallengeJson.class,
            successes = "201 Made, and stored.")
    public CompletionStage<Response> createMinesweeperChallenge(RoutingContext http) {
        Call call = Call.of(http);
        return challenges
                .make(call.body(NewChallenge.class).toPlan(), call.caller("challenge"))
                .thenApply(made -> Replies.of(201, "application/json", Json.write(ChallengeJson.of(made)))
                        .header("Location", "/v1/minesweeper/challenges/" + made.id())
                        .build());
    }

    @GET
    @Endpoint(
            type = CallType.PLAYER,
            summary = "List my challenges",
            description = "Those that the caller made, newest first.",
            page = PageSize.GAMES)
    public CompletionStage<Page<ChallengeJson>> listMinesweeperChallenges() {
        Query query = current.get().query();
        int limit = query.limit(PageSize.GAMES);
        long[] cursor = query.cursor("challenges", 1);
        return challenges
                .madeBy(current.actor(), cursor == null ? Long.MAX_VALUE : cursor[0], limit + 1)
                .thenApply(found -> new Page<>(
                        found.stream()
                                .limit(limit)
                                .map(each -> ChallengeJson.of(each.challenge()))
                                .toList(),
                        found.size() > limit
                                ? Cursor.encode(
                                        "challenges", found.get(limit - 1).serial())
                                : null));
    }

    @GET
    @Path("/daily")
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get the daily challenge",
            description = "A no-guess intermediate board for each UTC day, drawn when it is first asked for.",
            refusals = "404 `not-found`: a future day, or a past one that nobody asked for.")
    public CompletionStage<ChallengeJson> getMinesweeperDailyChallenge(
            @QueryParam("date") @Parameter(description = "Today unless given.") @Nullable LocalDate date) {
        return challenges.daily(date, current.actor()).thenApply(ChallengeJson::of);
    }

    @GET
    @Path("/{id}")
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get a challenge",
            description = "Whoever knows its id may read it, but a group's only within that group.")
    public CompletionStage<ChallengeJson> getMinesweeperChallenge(@RestPath @Parameter(description = ID) String id) {
        return challenges.find(idOf(id), current.actor()).thenApply(ChallengeJson::of);
    }

    @POST
    @Path("/{id}/attempt")
    @Endpoint(
            type = CallType.PLAYER,
            traits = {Trait.KEYED, Trait.CREATES, Trait.LOCATED},
            summary = "Attempt a challenge",
            description = "Gives the caller their one game on its board, with `start` revealed and the clock running."
                    + " The game is sealed until the challenge closes.",
            reply = MinesweeperGame.class,
            successes = {"200 The caller's earlier attempt.", "201 The new attempt."},
            conflicts = {"not-open", "seat-taken"})
    public CompletionStage<Response> attemptMinesweeperChallenge(
            @RestPath @Parameter(description = ID) String id, RoutingContext http) {
        Call call = Call.of(http);
        UUID challengeId = idOf(id);
        call.body(NoBody.class);
        return attempts.begin(challengeId, call.caller("attempt"))
                .thenApply(begun -> Replies.located(
                        Replies.snapshot(begun.isNew() ? 201 : 200, call, kind, begun.game()), begun.game()));
    }

    @GET
    @Path("/{id}/results")
    @Endpoint(
            type = CallType.PUBLIC,
            traits = Trait.RANKING,
            summary = "Get a challenge's results",
            description =
                    "Winners by time, then the rest by progress. Those still playing show in a race, and to its maker.",
            page = PageSize.LEADERBOARD)
    public CompletionStage<Page<ChallengeResult>> getMinesweeperChallengeResults(
            @RestPath @Parameter(description = ID) String id) {
        Call call = current.get();
        Actor reader = call.actor();
        return challenges.find(idOf(id), reader).thenCompose(challenge -> {
            RankingPages.Wanted page = pages.wanted(call, Standings.listFor(challenge, reader));
            return standings
                    .refresh(challenge, reader)
                    .thenCompose(fresh -> database.query(
                            reader.share().get(), () -> page.read(Standings.Details.class, ChallengeResult::of)));
        });
    }

    @POST
    @Path("/{id}/close")
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.ALLOWS_OPERATOR,
            summary = "Close a challenge",
            description =
                    "By its maker or the operator. Unfinished attempts are lost by `timeout`, and then all is unsealed."
                            + " A closed one stays as it is, so a retry is safe.")
    public CompletionStage<ChallengeJson> closeMinesweeperChallenge(@RestPath @Parameter(description = ID) String id) {
        return challenges.close(idOf(id), current.actor()).thenApply(ChallengeJson::of);
    }

    @DELETE
    @Path("/{id}")
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.ALLOWS_OPERATOR,
            summary = "Delete a challenge",
            description =
                    "By its maker or the operator. It is closed first. Its results go with it, and its attempts stay as games.",
            successes = "204 Deleted.")
    public CompletionStage<Void> deleteMinesweeperChallenge(@RestPath @Parameter(description = ID) String id) {
        return challenges.delete(idOf(id), current.actor()).thenAccept(deleted -> {});
    }

    private static UUID idOf(String text) {
        return Ids.parse(text).orElseThrow(Challenge::notFound);
    }
}

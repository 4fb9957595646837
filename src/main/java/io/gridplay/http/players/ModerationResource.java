package io.gridplay.http.players;

import io.gridplay.http.CurrentCall;
import io.gridplay.http.Cursor;
import io.gridplay.http.Ids;
import io.gridplay.http.Query;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.players.Player;
import io.gridplay.players.Players;
import io.gridplay.players.VisibleAscii;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.Path;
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

@Path("/v1/admin/players")
@Tag(name = Docs.OPERATOR_TAG, description = "Moderation and the results feed. They take an operator's key.")
public class ModerationResource {
    private static final String LIST = "players";
    private static final String BANNED = "A banned player can change nothing, and is in no ranking.";

    @Schema(description = "A player, as the operator sees them.")
    public record ManagedPlayer(
            @Schema(description = Docs.ID) UUID id,

            @Schema(nullable = true, description = Docs.NAME) @Nullable
            String name,

            @Schema(description = Docs.BOT) boolean bot,
            @Schema(description = BANNED) boolean banned,

            @Schema(nullable = true, description = Docs.EXTERNAL_ID) @Nullable
            String externalId,

            @Schema(description = Docs.CREATED_AT) Instant createdAt) {
        static ManagedPlayer of(Players.Account account) {
            Player player = account.player();
            return new ManagedPlayer(
                    player.id(),
                    player.name(),
                    player.bot(),
                    player.banned(),
                    player.externalId(),
                    account.createdAt());
        }
    }

    @Schema(description = Docs.EDIT)
    public record ManagedPlayerEdit(
            @Schema(description = Docs.NEW_NAME) @Nullable String name,
            @Schema(description = Docs.BOT) @Nullable Boolean bot,
            @Schema(description = BANNED) @Nullable Boolean banned) {}

    private final CurrentCall current;
    private final Players players;

    ModerationResource(CurrentCall current, Players players) {
        this.current = current;
        this.players = players;
    }

    @GET
    @Endpoint(
            type = CallType.OPERATOR,
            summary = "List players",
            description = "All of them in the order of their ids, or the one with an external id.",
            page = PageSize.PLAYERS)
    @Parameter(
            name = "externalId",
            in = ParameterIn.QUERY,
            description = "Compared exactly.",
            schema = @Schema(type = SchemaType.STRING))
    public CompletionStage<Page<ManagedPlayer>> listManagedPlayers() {
        Query query = current.get().query();
        int limit = query.limit(PageSize.PLAYERS);
        long[] cursor = query.cursor(LIST, 2);
        List<String> externalIds = query.verbatim("externalId");
        if (externalIds.isEmpty()) {
            UUID after = cursor == null ? new UUID(0, 0) : new UUID(cursor[0], cursor[1]);
            return current.query(() -> pageOf(players.after(after, limit + 1), limit));
        }
        // An empty one does not count as none here: a script would go on to ban or delete a stranger.
        String externalId = VisibleAscii.single(externalIds, Player.LONGEST_EXTERNAL_ID, "externalId");
        return current.query(
                () -> pageOf(players.withExternalId(externalId).stream().toList(), limit));
    }

    @GET
    @Path("/{id}")
    @Endpoint(type = CallType.OPERATOR, summary = "Get a player", description = "With their external id and their ban.")
    public CompletionStage<ManagedPlayer> getManagedPlayer(@Parameter(description = Docs.ID) @RestPath String id) {
        return current.query(() -> ManagedPlayer.of(players.find(idOf(id)).orElseThrow(Players::notFound)));
    }

    @PATCH
    @Path("/{id}")
    @Endpoint(
            type = CallType.OPERATOR,
            summary = "Rename, mark or ban a player",
            description =
                    "A ban is in force within 2 s. It aborts the player's waiting games and resigns their two-player games. Lifting it brings their entries back.",
            examples = "ban: {\"banned\": true}")
    public CompletionStage<ManagedPlayer> editManagedPlayer(
            @Parameter(description = Docs.ID) @RestPath String id, ManagedPlayerEdit body) {
        UUID player = idOf(id);
        Players.Edit edit = new Players.Edit(body.name(), body.bot(), body.banned());
        return current.transaction(() -> ManagedPlayer.of(players.edit(player, edit)));
    }

    @DELETE
    @Path("/{id}")
    @Endpoint(
            type = CallType.OPERATOR,
            summary = "Delete a player",
            description = Docs.DELETION,
            successes = "204 Deleted.")
    public CompletionStage<Void> deleteManagedPlayer(@Parameter(description = Docs.ID) @RestPath String id) {
        return current.change(() -> players.delete(idOf(id)));
    }

    private static UUID idOf(String text) {
        return Ids.parse(text).orElseThrow(Players::notFound);
    }

    private static Page<ManagedPlayer> pageOf(List<Players.Account> found, int limit) {
        List<ManagedPlayer> items =
                found.stream().limit(limit).map(ManagedPlayer::of).toList();
        if (found.size() <= limit) {
            return new Page<>(items, null);
        }
        UUID last = items.get(limit - 1).id();
        return new Page<>(items, Cursor.encode(LIST, last.getMostSignificantBits(), last.getLeastSignificantBits()));
    }
}

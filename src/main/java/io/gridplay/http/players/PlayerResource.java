package io.gridplay.http.players;

import io.gridplay.engine.Refusal;
import io.gridplay.http.CurrentCall;
import io.gridplay.http.Ids;
import io.gridplay.http.json.Fields;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.players.Login;
import io.gridplay.players.Logins;
import io.gridplay.players.Newcomer;
import io.gridplay.players.Player;
import io.gridplay.players.Players;
import io.gridplay.store.Inserter;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PATCH;
import jakarta.ws.rs.POST;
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
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/v1/players")
@Tag(name = "Players", description = "A credential stands for a player, in any number of games.")
public class PlayerResource {
    private static final int MOST_IDS = 100;

    @Schema(description = "A new player. The token is shown only once.")
    public record NewPlayer(
            @Schema(description = "The player's id.") UUID id,

            @Schema(description = "Send it as `Authorization: Bearer <token>`.")
            String token) {}

    @Schema(description = "A player, as they see themselves.")
    public record OwnPlayer(
            @Schema(description = Docs.ID) UUID id,

            @Schema(nullable = true, description = Docs.NAME) @Nullable
            String name,

            @Schema(description = Docs.BOT) boolean bot,

            @Schema(nullable = true, description = Docs.EXTERNAL_ID) @Nullable
            String externalId,

            @Schema(description = Docs.CREATED_AT) Instant createdAt) {
        static OwnPlayer of(Players.Account account) {
            Player player = account.player();
            return new OwnPlayer(player.id(), player.name(), player.bot(), player.externalId(), account.createdAt());
        }
    }

    @Schema(description = Docs.EDIT)
    public record OwnPlayerEdit(
            @Schema(description = Docs.NEW_NAME) @Nullable String name,

            @Schema(description = "Marks a program. Only the operator can take it back.") @Nullable
            Boolean bot) {}

    @Schema(description = "A player, as anyone sees them.")
    public record PublicPlayer(
            @Schema(description = Docs.ID) UUID id,

            @Schema(nullable = true, description = Docs.NAME) @Nullable
            String name,

            @Schema(description = Docs.BOT) boolean bot) {}

    @Schema(description = "The players that were asked for.")
    public record PublicPlayers(
            @Schema(description = "In the order of the ids.")
            List<PublicPlayer> items) {}

    private final CurrentCall current;
    private final Inserter inserter;
    private final Logins logins;
    private final Players players;

    PlayerResource(CurrentCall current, Inserter inserter, Logins logins, Players players) {
        this.current = current;
        this.inserter = inserter;
        this.logins = logins;
        this.players = players;
    }

    @POST
    @ResponseStatus(201)
    @Endpoint(
            type = CallType.PUBLIC,
            traits = {Trait.CREATES, Trait.IGNORES_CREDENTIAL},
            summary = "Create a player",
            description =
                    "Gives a token. A create without one does that too, but only a request with a token can carry an Idempotency-Key.",
            successes = "201 Created, and stored.")
    public CompletionStage<NewPlayer> createPlayer() {
        Newcomer newcomer = Newcomer.draw();
        return inserter.insert(newcomer.toRow(), null).thenApply(stored -> {
            logins.remember(newcomer);
            return new NewPlayer(newcomer.player().id(), newcomer.token());
        });
    }

    @GET
    @Endpoint(
            type = CallType.PUBLIC,
            summary = "Get players' names",
            description = "Games hold only ids. Unknown, deleted and banned players are left out.")
    @Parameter(
            name = "id",
            in = ParameterIn.QUERY,
            description = "Up to 100 players' ids.",
            schema = @Schema(type = SchemaType.ARRAY, implementation = String.class))
    public CompletionStage<PublicPlayers> getPlayers() {
        List<UUID> ids = current.get().query().all("id").stream()
                .map(text -> Ids.parse(text)
                        .orElseThrow(
                                () -> Refusal.invalid("id", "must be an id, not \"" + Fields.shorten(text) + "\"")))
                .toList();
        if (ids.size() > MOST_IDS) {
            throw Refusal.invalid("id", "takes at most " + MOST_IDS + " values, not " + ids.size());
        }
        return current.query(() -> new PublicPlayers(players.visible(ids).stream()
                .map(player -> new PublicPlayer(player.id(), player.name(), player.bot()))
                .toList()));
    }

    @GET
    @Path("/me")
    @Endpoint(type = CallType.PLAYER, summary = "Get my player", description = "Whom the credential stands for.")
    public CompletionStage<OwnPlayer> getOwnPlayer() {
        UUID id = current.actor().requirePlayer();
        return current.query(() -> OwnPlayer.of(players.find(id).orElseThrow(Login::unknown)));
    }

    @PATCH
    @Path("/me")
    @Endpoint(
            type = CallType.PLAYER,
            summary = "Change my player",
            description = "Sets the name or the bot mark.",
            examples = "name: {\"name\": \"Mine Sweeper\"}")
    public CompletionStage<OwnPlayer> editOwnPlayer(OwnPlayerEdit body) {
        Login caller = current.login();
        Players.Edit edit = new Players.Edit(body.name(), body.bot(), null);
        return current.transaction(() -> OwnPlayer.of(players.editSelf(caller, edit)));
    }

    @DELETE
    @Path("/me")
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.ALLOWS_BANNED,
            summary = "Delete my player",
            description = Docs.DELETION + " A player with an external id gets 403: the operator deletes them.",
            successes = "204 Deleted.")
    public CompletionStage<Void> deleteOwnPlayer() {
        Login caller = current.login();
        return current.change(() -> players.deleteSelf(caller));
    }
}

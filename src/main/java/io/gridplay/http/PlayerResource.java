package io.gridplay.http;

import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.players.Newcomer;
import io.gridplay.players.Tokens;
import io.gridplay.store.Inserter;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/v1/players")
@Tag(name = "Players", description = "A token stands for a player, in any number of games.")
public class PlayerResource {
    @Schema(description = "A new player. The token is shown only once.")
    public record NewPlayer(
            @Schema(description = "The player's id.") UUID id,

            @Schema(description = "Send it as `Authorization: Bearer <token>`.")
            String token) {}

    private final Inserter inserter;
    private final Tokens tokens;

    PlayerResource(Inserter inserter, Tokens tokens) {
        this.inserter = inserter;
        this.tokens = tokens;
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
            tokens.remember(newcomer);
            return new NewPlayer(newcomer.player().id(), newcomer.token());
        });
    }
}

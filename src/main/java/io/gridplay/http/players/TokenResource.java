package io.gridplay.http.players;

import io.gridplay.http.CurrentCall;
import io.gridplay.http.Ids;
import io.gridplay.http.json.Fields;
import io.gridplay.http.openapi.CallType;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import io.gridplay.players.Login;
import io.gridplay.players.Tokens;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletionStage;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.eclipse.microprofile.openapi.annotations.tags.Tag;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jboss.resteasy.reactive.RestPath;
import org.jspecify.annotations.Nullable;

@Path("/v1/players/me/tokens")
@Tag(name = "Players")
public class TokenResource {
    private static final int LONGEST_SECONDS = 999_999_999;
    private static final String EXPIRES_AT = "Null if it never expires.";

    @Schema(description = "How long a new token lasts.")
    public record TokenRequest(
            @Schema(
                    minimum = "1",
                    description =
                            "For ever by default. For a player with an external id: an hour by default, and a day at most.")
            @Nullable
            Integer expiresInSeconds) {}

    @Schema(description = "A new token. It is shown only once.")
    public record NewToken(
            @Schema(description = "What to revoke it by.") UUID id,

            @Schema(description = "Send it as `Authorization: Bearer <token>`.")
            String token,

            @Schema(nullable = true, description = EXPIRES_AT) @Nullable
            Instant expiresAt) {}

    @Schema(description = "A live token, without its secret.")
    public record TokenInfo(
            @Schema(description = "What to revoke it by.") UUID id,
            @Schema(description = "When it was made.") Instant createdAt,

            @Schema(nullable = true, description = EXPIRES_AT) @Nullable
            Instant expiresAt,

            @Schema(description = "Whether this request came with it.")
            boolean current) {}

    @Schema(description = "A player's live tokens.")
    public record TokenList(
            @Schema(description = "Oldest first.") List<TokenInfo> items) {}

    private final CurrentCall current;
    private final Tokens tokens;

    TokenResource(CurrentCall current, Tokens tokens) {
        this.current = current;
        this.tokens = tokens;
    }

    @POST
    @ResponseStatus(201)
    @Endpoint(
            type = CallType.PLAYER,
            traits = Trait.BODY_OPTIONAL,
            summary = "Make another token",
            description =
                    "For a second device, a rotation, or the browser of a backend's user. A token that expires cannot make others.",
            examples = "hour: {\"expiresInSeconds\": 3600}",
            successes = "201 Created, and stored.",
            conflicts = "too-many-tokens")
    public CompletionStage<NewToken> createToken(TokenRequest body) {
        Login caller = current.login();
        Integer seconds = body.expiresInSeconds();
        Duration lifetime = seconds == null
                ? null
                : Duration.ofSeconds(Fields.within(seconds, 1, LONGEST_SECONDS, "expiresInSeconds"));
        return current.transaction(() -> tokens.issue(caller, lifetime))
                .thenApply(issued -> new NewToken(
                        issued.info().id(), issued.token(), issued.info().expiresAt()));
    }

    @GET
    @Endpoint(type = CallType.PLAYER, summary = "List my tokens", description = "Those that have not expired.")
    public CompletionStage<TokenList> listTokens() {
        Login caller = current.login();
        return current.query(() -> new TokenList(tokens.live(caller).stream()
                .map(token -> new TokenInfo(token.id(), token.createdAt(), token.expiresAt(), token.current()))
                .toList()));
    }

    @DELETE
    @Endpoint(
            type = CallType.PLAYER,
            summary = "Revoke my other tokens",
            description =
                    "All but the one that this request comes with. They stop within 2 s, their event streams too.",
            successes = "204 Revoked.")
    public CompletionStage<Void> revokeOtherTokens() {
        Login caller = current.login();
        return current.change(() -> tokens.revokeOthers(caller));
    }

    @DELETE
    @Path("/{id}")
    @Endpoint(
            type = CallType.PLAYER,
            summary = "Revoke a token",
            description = "It stops within 2 s, its event streams too.",
            successes = "204 Revoked.")
    public CompletionStage<Void> revokeToken(@Parameter(description = "The token's `id`.") @RestPath String id) {
        Login caller = current.login();
        UUID tokenId = Ids.parse(id).orElseThrow(Tokens::notFound);
        return current.change(() -> tokens.revoke(caller, tokenId));
    }
}

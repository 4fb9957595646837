package io.gridplay.http.openapi;

import io.gridplay.http.json.Problem;
import java.util.List;
import java.util.TreeMap;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.headers.Header;
import org.eclipse.microprofile.openapi.models.media.Content;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.responses.APIResponse;
import org.eclipse.microprofile.openapi.models.responses.APIResponses;

/** Every reply that one call can give. */
final class Responses {
    private final APIResponses responses = OASFactory.createAPIResponses();
    private final Described described;
    private final boolean namesSomething;
    private final boolean takesBody;
    private final Schemas schemas;

    Responses(Described described, boolean namesSomething, boolean takesBody, Schemas schemas) {
        this.described = described;
        this.namesSomething = namesSomething;
        this.takesBody = takesBody;
        this.schemas = schemas;
    }

    APIResponses all() {
        addSuccesses();
        addRefusals();
        responses.setAPIResponses(new TreeMap<>(responses.getAPIResponses()));
        return responses;
    }

    private void addSuccesses() {
        Endpoint endpoint = described.endpoint();
        List<String> successes =
                endpoint.successes().length > 0 ? List.of(endpoint.successes()) : endpoint.type().successes;
        for (String success : successes.isEmpty() ? List.of("200 The result.") : successes) {
            APIResponse response = add(success);
            if (!success.startsWith("204")) {
                describeReply(response);
            }
        }
        if (described.is(Trait.VERSIONED)) {
            add("304 The game is still at the version in `If-None-Match`.");
        }
    }

    private void describeReply(APIResponse response) {
        Class<?> reply = described.reply();
        String produces = described.endpoint().produces();
        if (!produces.isEmpty()) {
            response.content(content(
                    produces, Schemas.of(SchemaType.STRING).format(produces.startsWith("text/") ? null : "binary")));
        } else {
            response.content(
                    content("application/json", described.isPaged() ? schemas.pageOf(reply) : schemas.reply(reply)));
        }
        if (described.replyTypes().size() > 1) {
            response.getContent()
                    .addMediaType(
                            "text/plain",
                            OASFactory.createMediaType()
                                    .schema(Schemas.of(SchemaType.STRING)
                                            .description("The board, drawn for a terminal.")));
            response.addHeader("ETag", header("The version in quotes, on a JSON reply."));
        } else if (described.is(Trait.VERSIONED)) {
            response.addHeader("ETag", header("The version in quotes."));
        }
        if (described.is(Trait.LOCATED)) {
            response.addHeader("Location", header("The path of what was made."));
        }
    }

    private void addRefusals() {
        CallType type = described.endpoint().type();
        refusal("400 `invalid-request`: the body, a query value or a header is at fault; see `errors`.");
        if (!described.is(Trait.IGNORES_CREDENTIAL)) {
            refusal(
                            "401 `unauthorized`: no credential where one is needed, or an unknown one. `token-expired`: renew it.")
                    .addHeader("WWW-Authenticate", header("The Bearer scheme."));
        }
        refusal("403 `forbidden`: not for this caller. The detail says why.");
        if (!described.is(Trait.ALLOWS_BANNED)
                && !described.is(Trait.IGNORES_CREDENTIAL)
                && !described.is(Trait.NEEDS_OPERATOR)) {
            refusal("403 `banned`: the player can change nothing.");
        }
        if (namesSomething) {
            refusal("404 `not-found`: what the path or the query names does not exist.");
        }
        if (!described.replyTypes().isEmpty()) {
            refusal("406 `not-acceptable`: `Accept` allows none of this call's media types.");
        }
        if (!described.conflicts().isEmpty()) {
            refusal("409 Not allowed now: `" + String.join("`, `", described.conflicts()) + "`.");
        }
        if (described.is(Trait.CONDITIONAL)) {
            refusal("412 `stale-version`: the game is not at the version in `If-Match`.");
        }
        if (takesBody) {
            refusal("413 `too-large`: the body is over 1 MiB.");
            refusal("415 `unsupported-media-type`: the body is not JSON.");
        }
        if (type == CallType.ANALYSIS) {
            refusal("422 `impossible-position`: no game can look like this.");
        } else if (described.is(Trait.KEYED) || type == CallType.DELETE) {
            refusal("422 `key-reused`: the `Idempotency-Key` was used for another request.");
        }
        Header retryAfter = header("Seconds to wait.");
        if (described.is(Trait.CREATES)) {
            refusal("429 `rate-limited`: too many creates from this address, or by this backend's user.")
                    .addHeader("Retry-After", retryAfter);
        }
        refusal(
                        "503 `unavailable`: overloaded, or the database is out of reach. A change may have been applied: retry it with its key.")
                .addHeader("Retry-After", retryAfter);
        described.refusals().forEach(this::refusal);
    }

    private APIResponse refusal(String statusAndText) {
        return add(statusAndText).content(content("application/problem+json", schemas.reply(Problem.class)));
    }

    /** A second description of one status is added to the first. */
    private APIResponse add(String statusAndText) {
        String[] parts = statusAndText.split(" ", 2);
        APIResponse known = responses.getAPIResponse(parts[0]);
        if (known != null) {
            return known.description(known.getDescription() + " " + parts[1]);
        }
        APIResponse response = OASFactory.createAPIResponse().description(parts[1]);
        responses.addAPIResponse(parts[0], response);
        return response;
    }

    private static Content content(String type, Schema schema) {
        return OASFactory.createContent()
                .addMediaType(type, OASFactory.createMediaType().schema(schema));
    }

    private static Header header(String description) {
        return OASFactory.createHeader().description(description).schema(Schemas.of(SchemaType.STRING));
    }
}

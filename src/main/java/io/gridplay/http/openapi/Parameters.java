package io.gridplay.http.openapi;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.http.json.PageSize;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.eclipse.microprofile.openapi.models.media.Schema.SchemaType;
import org.eclipse.microprofile.openapi.models.parameters.Parameter;

/** The query values and headers of each call. None has an example: Swagger UI would send it. */
final class Parameters {
    private Parameters() {}

    static void add(Operation operation, Described described, Schemas schemas) {
        Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .filter(parameter -> parameter.getIn() == Parameter.In.PATH
                        && parameter.getName().equals("id"))
                .forEach(id -> id.description(requireNonNullElse(id.getDescription(), "The game's `id`."))
                        .schema(Schemas.of(SchemaType.STRING).format("uuid")));
        Stream.ofNullable(operation.getParameters())
                .flatMap(List::stream)
                .forEach(parameter -> Members.tidy(parameter.getSchema()));
        CallType type = described.endpoint().type();
        if (type == CallType.LIST) {
            Schema status = Schemas.of(SchemaType.STRING).enumeration(schemas.statusesOf(described.reply()));
            query(
                    operation,
                    "status",
                    Schemas.of(SchemaType.ARRAY).items(status),
                    "Only games with one of these statuses.");
        }
        if (type == CallType.EVENTS) {
            header(operation, "Last-Event-ID", text(), "The version that you have. `EventSource` sends it by itself.");
        }
        if (described.isPaged()) {
            page(operation, described.endpoint().page());
        }
        if (described.is(Trait.RANKING)) {
            query(operation, "bots", Schemas.of(SchemaType.BOOLEAN), "Lists programs in the place of people.");
            query(
                    operation,
                    "around",
                    text(),
                    "A player's id, or `me`: the page with that player in its middle, empty if they have no entry. Not with `cursor`.");
        }
        if (described.is(Trait.VERSIONED)) {
            query(operation, "version", integer(0), "The game as it was at this version.");
            header(operation, "If-None-Match", text(), "An `ETag` that you hold; 304 if it is still the game's.");
        }
        if (described.is(Trait.CONDITIONAL)) {
            header(operation, "If-Match", text(), "A version in quotes, as in `ETag`; 412 if the game has moved on.");
        }
        if (described.is(Trait.KEYED)) {
            header(
                    operation,
                    "Idempotency-Key",
                    text().minLength(1).maxLength(128),
                    "Makes a retry safe: once the request has succeeded, the same request with this key gets the first reply again. Needs a token.");
        }
    }

    private static void page(Operation operation, PageSize size) {
        query(
                operation,
                "limit",
                integer(1).defaultValue(size.usual()),
                "Items on a page. More than " + size.most() + " counts as that.");
        query(operation, "cursor", text(), "The `nextCursor` of the previous page.");
    }

    private static Schema text() {
        return Schemas.of(SchemaType.STRING);
    }

    private static Schema integer(int least) {
        return Schemas.of(SchemaType.INTEGER).format("int32").minimum(BigDecimal.valueOf(least));
    }

    private static void query(Operation operation, String name, Schema schema, String description) {
        operation.addParameter(OASFactory.createParameter()
                .in(Parameter.In.QUERY)
                .name(name)
                .schema(schema)
                .description(description));
    }

    private static void header(Operation operation, String name, Schema schema, String description) {
        operation.addParameter(OASFactory.createParameter()
                .in(Parameter.In.HEADER)
                .name(name)
                .schema(schema)
                .description(description));
    }
}

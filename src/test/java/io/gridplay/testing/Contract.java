package io.gridplay.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SchemaRegistryConfig;
import com.networknt.schema.dialect.Dialects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The OpenAPI document that the service under test serves. Every reply in the tests is checked against it. */
public final class Contract {
    private static final String PROBLEM = "application/problem+json";
    private static final SchemaRegistry REGISTRY = SchemaRegistry.withDialect(
            Dialects.getOpenApi31(),
            registry -> registry.schemaRegistryConfig(
                    SchemaRegistryConfig.builder().formatAssertionsEnabled(true).build()));

    private static Contract served;
    private static Contract packaged;

    public record Operation(String method, String path, JsonNode spec) {
        public String id() {
            return spec.get("operationId").asText();
        }

        boolean matches(String requestMethod, String requestPath) {
            return method.equals(requestMethod) && requestPath.matches(path.replaceAll("\\{\\w+}", "[^/]+"));
        }
    }

    private final List<Operation> operations = new ArrayList<>();
    private final JsonNode definitions;
    private final Map<JsonNode, Schema> schemas = new ConcurrentHashMap<>();

    private Contract(String text) {
        JsonNode document = Json.parse(text.replace("#/components/schemas/", "#/$defs/"));
        definitions = document.at("/components/schemas");
        // Clients must ignore members they don't know, so the document allows them. The service must send none.
        definitions.forEach(schema -> ((ObjectNode) schema).put("additionalProperties", false));
        document.get("paths")
                .forEachEntry((path, item) -> item.forEachEntry(
                        (method, spec) -> operations.add(new Operation(method.toUpperCase(Locale.ROOT), path, spec))));
    }

    public static synchronized Contract served() {
        if (served == null) {
            served = new Contract(
                    Request.get("/q/openapi?format=json").send().expect(200).text());
        }
        return served;
    }

    /** As the build wrote it beside the jar, for tests whose servers may be down when it is needed. */
    public static synchronized Contract packaged() {
        if (packaged == null) {
            try {
                packaged = new Contract(Files.readString(Path.of("target", "openapi", "openapi.json")));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return packaged;
    }

    public static boolean covers(Request request) {
        return URI.create(request.target()).normalize().getRawPath().startsWith("/v1")
                && !List.of("OPTIONS", "HEAD").contains(request.method());
    }

    public List<Operation> operations() {
        return operations;
    }

    public void check(String method, String target, Reply reply) {
        String path = target.split("\\?", 2)[0];
        Optional<Operation> operation =
                operations.stream().filter(known -> known.matches(method, path)).findFirst();
        if (operation.isPresent()) {
            checkDeclared(operation.get(), reply);
        } else {
            assertThat(reply.status()).as("No operation is %s %s", method, path).isIn(404, 405);
            checkBody(Json.of("{'$ref': '#/$defs/Problem'}"), reply.json());
        }
        if (reply.status() >= 400) {
            assertThat(reply.mediaType()).isEqualTo(PROBLEM);
            assertThat(reply.number("status")).isEqualTo(reply.status());
            assertThat(reply.string("type")).isEqualTo("/problems/" + reply.string("code"));
            assertThat(reply.string("detail")).isNotBlank().doesNotContain("Exception", "io.gridplay", "java.");
        }
    }

    /** An event carries what a GET of the game would. */
    void checkSnapshot(String gamePath, JsonNode snapshot) {
        Operation read = operations.stream()
                .filter(known -> known.matches("GET", gamePath))
                .findFirst()
                .orElseThrow();
        checkBody(read.spec().at("/responses/200/content/application~1json/schema"), snapshot);
    }

    private void checkDeclared(Operation operation, Reply reply) {
        JsonNode declared = operation.spec().at("/responses/" + reply.status());
        assertThat(declared.isObject())
                .as("%s declares %s", operation.id(), reply)
                .isTrue();
        if (!declared.has("content")) {
            assertThat(reply.text()).isEmpty();
            return;
        }
        JsonNode content = declared.get("content").path(reply.mediaType());
        assertThat(content.isObject())
                .as("%s declares %s", operation.id(), reply.mediaType())
                .isTrue();
        if (reply.mediaType().endsWith("json")) {
            checkBody(content.get("schema"), reply.json());
            declared.path("headers")
                    .forEachEntry((name, header) -> assertThat(reply.header(name))
                            .as("%s of %s", name, operation.id())
                            .isNotNull());
        }
        if (reply.mediaType().equals(PROBLEM)) {
            assertThat(declared.get("description").asText())
                    .as(operation.id())
                    .contains("`" + reply.string("code") + "`");
        }
    }

    private void checkBody(JsonNode schema, JsonNode body) {
        Schema compiled = schemas.computeIfAbsent(
                schema, key -> REGISTRY.getSchema(key.<ObjectNode>deepCopy().<JsonNode>set("$defs", definitions)));
        assertThat(compiled.validate(body)).as("Departures from the contract").isEmpty();
    }
}

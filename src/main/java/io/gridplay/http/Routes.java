package io.gridplay.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What the contract says that each path takes. */
@Singleton
class Routes {
    /** The path is a template, such as {@code /v1/admin/players/{id}}. */
    record Operation(String path, List<String> queryNames, List<String> bodyMembers) {}

    private record Route(Pattern path, Map<String, Operation> byMethod) {}

    /** A fixed name such as {@code /players/me} comes before {@code /players/{id}}, since braces sort last. */
    private volatile List<Route> routes = List.of();

    /** Not in a constructor: Quarkus makes the filters that use this before it has the contract. */
    void load(@Observes StartupEvent start, OpenApiDocumentService documents) throws IOException {
        JsonNode contract =
                new ObjectMapper().readTree(documents.getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, Format.JSON));
        routes = contract.get("paths")
                .propertyStream()
                .sorted(Map.Entry.comparingByKey())
                .map(path -> route(path.getKey(), path.getValue(), contract))
                .toList();
    }

    /** The value of {@code Allow}; empty for a path that does not exist. */
    String methodsAt(String path) {
        return at(path).map(route -> route.byMethod().keySet().stream()
                                .sorted()
                                .collect(Collectors.joining(", "))
                                .replace("GET", "GET, HEAD")
                        + ", OPTIONS")
                .orElse("");
    }

    Optional<Operation> operation(String method, String path) {
        return at(path).map(route -> route.byMethod().get(method.equals("HEAD") ? "GET" : method));
    }

    private Optional<Route> at(String path) {
        return routes.stream()
                .filter(route -> route.path().matcher(path).matches())
                .findFirst();
    }

    private static Route route(String template, JsonNode methods, JsonNode contract) {
        return new Route(
                Pattern.compile(template.replace(".", "\\.").replaceAll("\\{\\w+}", "[^/]+") + "/?"),
                methods.propertyStream()
                        .collect(Collectors.toMap(
                                method -> method.getKey().toUpperCase(Locale.ROOT),
                                method -> read(template, method.getValue(), contract))));
    }

    private static Operation read(String template, JsonNode operation, JsonNode contract) {
        JsonNode body = resolve(operation.at("/requestBody/content/application~1json/schema"), contract);
        return new Operation(
                template,
                operation
                        .path("parameters")
                        .valueStream()
                        .map(parameter -> resolve(parameter, contract))
                        .filter(parameter -> parameter.path("in").asText().equals("query"))
                        .map(parameter -> parameter.get("name").asText())
                        .toList(),
                body.path("properties").propertyStream().map(Map.Entry::getKey).toList());
    }

    private static JsonNode resolve(JsonNode node, JsonNode contract) {
        return node.has("$ref") ? contract.at(node.get("$ref").asText().substring(1)) : node;
    }
}

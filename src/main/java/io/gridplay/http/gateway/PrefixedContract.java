package io.gridplay.http.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.quarkus.smallrye.openapi.runtime.OpenApiConstants;
import io.quarkus.smallrye.openapi.runtime.OpenApiDocumentService;
import io.smallrye.openapi.runtime.io.Format;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Under a prefix, serves the contract with that prefix as its server. It edits the text: Quarkus's filters for each
 * request would build the whole document again, on the event loop.
 */
@Singleton
class PrefixedContract {
    /** The server "/", in YAML or in JSON. */
    private static final Pattern SERVER = Pattern.compile("(url\"? ?: )\"?/\"?(?=,?\\R)");

    private final OpenApiDocumentService contract;

    PrefixedContract(OpenApiDocumentService contract) {
        this.contract = contract;
    }

    void install(@Observes Router router) {
        for (String ending : new String[] {"", ".json", ".yaml", ".yml"}) {
            // After CORS, before Quarkus's own route.
            router.get("/q/openapi" + ending).order(-1).handler(this::serve);
        }
    }

    private void serve(RoutingContext http) {
        String prefix = Prefix.of(http);
        if (prefix.isEmpty()) {
            http.next();
            return;
        }
        Format format = wantsJson(http) ? Format.JSON : Format.YAML;
        String document = new String(contract.getDocument(OpenApiConstants.DEFAULT_DOCUMENT_NAME, format), UTF_8);
        http.response()
                .putHeader("Content-Type", format.getMimeType() + ";charset=UTF-8")
                .end(SERVER.matcher(document).replaceFirst("$1\"" + Matcher.quoteReplacement(prefix) + "\""));
    }

    private static boolean wantsJson(RoutingContext http) {
        String path = http.normalizedPath();
        if (path.contains(".")) {
            return path.endsWith(".json");
        }
        return "json".equalsIgnoreCase(http.queryParams().get("format"))
                || requireNonNullElse(http.request().getHeader("Accept"), "").contains(Format.JSON.getMimeType());
    }
}

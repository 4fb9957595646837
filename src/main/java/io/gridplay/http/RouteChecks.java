package io.gridplay.http;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.vertx.core.http.HttpMethod;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.Optional;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Holds every request to the methods and query names that the contract gives its path. */
@Singleton
public class RouteChecks {
    private final Routes routes;

    RouteChecks(Routes routes) {
        this.routes = routes;
    }

    /** Quarkus REST would list the methods of all the paths in the same class. */
    @ServerRequestFilter(preMatching = true)
    public Optional<Response> answerOptions(RoutingContext http) {
        if (!http.request().method().equals(HttpMethod.OPTIONS)) {
            return Optional.empty();
        }
        String methods = routes.methodsAt(http.normalizedPath());
        if (methods.isEmpty()) {
            throw new NotFoundException();
        }
        return Optional.of(Response.ok().header("Allow", methods).build());
    }

    /** Ignoring a name would do something other than what was asked. After {@link Reception}, since 401 comes first. */
    @ServerRequestFilter(priority = Priorities.USER + 2)
    public void refuseUnknownQueryNames(RoutingContext http) {
        if (http.request().query() == null) {
            return;
        }
        routes.operation(http.request().method().name(), http.normalizedPath()).ifPresent(operation -> {
            for (String name : http.queryParams().names()) {
                // Vert.x finds a value whatever the letter case of its name.
                if (!name.startsWith("_") && operation.queryNames().stream().noneMatch(name::equalsIgnoreCase)) {
                    throw Refusal.invalid(Fields.shorten(name), wayOut(name, operation));
                }
            }
        });
    }

    private static String wayOut(String name, Routes.Operation operation) {
        List<String> known = operation.queryNames();
        String plainName = name.replace("_", "").replace("-", "");
        return operation.bodyMembers().stream()
                .filter(plainName::equalsIgnoreCase)
                .findFirst()
                .map(member -> "does not go in the query. Send it in the JSON body, as \"" + member + "\"")
                .orElse(
                        known.isEmpty()
                                ? "is in the query, and this call takes none. Remove it"
                                : "is not a query name of this call. It takes " + String.join(", ", known));
    }
}

package io.gridplay.http;

import io.gridplay.engine.Refusal;
import io.gridplay.http.gateway.Prefix;
import io.gridplay.http.json.Json;
import io.gridplay.http.json.Problem;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.HttpException;
import jakarta.inject.Singleton;
import jakarta.ws.rs.NotFoundException;
import jakarta.ws.rs.WebApplicationException;
import jakarta.ws.rs.core.Response;
import java.util.concurrent.CompletionException;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/** Turns every failure, the framework's too, into a problem document. */
@Singleton
public class Problems {
    private static final String TYPE = "application/problem+json";

    private final Routes routes;

    Problems(Routes routes) {
        this.routes = routes;
    }

    @ServerExceptionMapper({Throwable.class, NotFoundException.class})
    public Response reply(Throwable failure, RoutingContext http) {
        Refusal refusal = toRefusal(
                failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure,
                http);
        Response.ResponseBuilder reply = Replies.of(
                refusal.status(), TYPE, Json.write(Problem.of(refusal, Prefix.of(http))), Replies.NEVER_STORE);
        switch (refusal.status()) {
            case 401 -> reply.header("WWW-Authenticate", "Bearer realm=\"gridplay\"");
            case 405 -> reply.header("Allow", routes.methodsAt(http.normalizedPath()));
            case 429, 503 -> reply.header("Retry-After", "1");
            default -> {}
        }
        if (refusal.status() == 503) {
            RequestLog.unavailable(http, refusal.detail());
        }
        return reply.build();
    }

    private Refusal toRefusal(Throwable failure, RoutingContext http) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        int status = failure instanceof WebApplicationException framework
                ? framework.getResponse().getStatus()
                : failure instanceof HttpException router ? router.getStatusCode() : 500;
        return switch (status) {
            case 400 -> Refusal.invalid("The request is malformed. Check its path, query and headers.");
            case 404 ->
                Refusal.notFound("There is no such path. " + Prefix.of(http) + "/q/swagger-ui lists every call.");
            case 405 ->
                new Refusal(
                        405,
                        "method-not-allowed",
                        "This path takes " + routes.methodsAt(http.normalizedPath()) + " only.");
            default -> new Refusal(500, "internal-error", RequestLog.fault(http, failure));
        };
    }
}

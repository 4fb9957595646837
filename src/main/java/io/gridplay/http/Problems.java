package io.gridplay.http;

import io.gridplay.db.Futures;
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
        Refusal refusal = toRefusal(Futures.causeOf(failure), http);
        int status = statusOf(refusal.ground());
        Response.ResponseBuilder reply =
                Replies.of(status, TYPE, Json.write(Problem.of(refusal, status, Prefix.of(http))));
        switch (status) {
            case 401 -> reply.header("WWW-Authenticate", challenge(http));
            case 405 -> reply.header("Allow", routes.methodsAt(http.normalizedPath()));
            case 429, 503 -> reply.header("Retry-After", "1");
            default -> {}
        }
        if (status == 503) {
            RequestLog.unavailable(http, refusal.detail());
        }
        return reply.build();
    }

    private static int statusOf(Refusal.Ground ground) {
        return switch (ground) {
            case INVALID -> 400;
            case UNAUTHENTICATED -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case WRONG_METHOD -> 405;
            case NOT_ACCEPTABLE -> 406;
            case CONFLICT -> 409;
            case GONE -> 410;
            case STALE -> 412;
            case TOO_LARGE -> 413;
            case UNSUPPORTED_TYPE -> 415;
            case UNPROCESSABLE -> 422;
            case RATE_LIMITED -> 429;
            case INTERNAL -> 500;
            case UNAVAILABLE -> 503;
        };
    }

    /** RFC 6750 names an error only if a bearer token was sent. */
    private static String challenge(RoutingContext http) {
        boolean sentToken = Authenticator.bearerToken(http.request()) != null;
        return "Bearer realm=\"gridplay\"" + (sentToken ? ", error=\"invalid_token\"" : "");
    }

    private Refusal toRefusal(Throwable failure, RoutingContext http) {
        if (failure instanceof Refusal refusal) {
            return refusal;
        }
        // As from reading a query value or a body.
        if (failure instanceof WebApplicationException && failure.getCause() instanceof Refusal refusal) {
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
                        Refusal.Ground.WRONG_METHOD,
                        "method-not-allowed",
                        "This path takes " + routes.methodsAt(http.normalizedPath()) + " only.");
            default -> new Refusal(Refusal.Ground.INTERNAL, "internal-error", RequestLog.fault(http, failure));
        };
    }
}

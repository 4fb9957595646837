package io.gridplay.http;

import io.gridplay.http.connection.RequestIds;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.jboss.logging.Logger;
import org.jboss.logging.MDC;

/** Puts a request's id on every line that is logged about it, and gives each 500 and 503 a line. */
@Singleton
class RequestLog {
    private static final Logger LOG = Logger.getLogger("io.gridplay.requests");

    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(http -> {
            String id = http.request().getHeader(RequestIds.HEADER);
            if (id != null) {
                // Quarkus keeps this with the request, not with the thread.
                MDC.put("requestId", id);
            }
            http.next();
        });
    }

    /** Logs a fault of ours, and gives what to tell the caller. */
    static String fault(RoutingContext http, Throwable failure) {
        LOG.errorf(failure, "%s got 500", describe(http));
        return "The service has a fault. Its log has the details, under this reply's X-Request-Id."
                + " If you asked for a change, it may have been made all the same:"
                + " send it again with the same Idempotency-Key, or read what is stored.";
    }

    static void unavailable(RoutingContext http, String cause) {
        LOG.warnf("%s got 503: %s", describe(http), cause);
    }

    /** Without the query, which can hold an external id. */
    private static String describe(RoutingContext http) {
        return http.request().method() + " " + http.request().path();
    }
}

package io.gridplay.http;

import io.gridplay.db.DatabaseClock;
import io.netty.handler.codec.DateFormatter;
import io.quarkus.vertx.http.runtime.security.QuarkusHttpUser;
import io.quarkus.vertx.http.runtime.security.SecurityHandlerPriorities;
import io.vertx.core.MultiMap;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Date;

/** What happens to a request of the API before Quarkus REST sees it. */
@Singleton
class Entrance {
    static final String ACCEPT = "gridplay.accept";
    static final String CONTENT_TYPE = "gridplay.content-type";

    private record Second(long number, String header) {}

    private final RequestMeters meters;
    private final DatabaseClock clock;
    private volatile Second second = new Second(0, "");

    Entrance(RequestMeters meters, DatabaseClock clock) {
        this.clock = clock;
        this.meters = meters;
    }

    void install(@Observes Router router) {
        // Quarkus's own authentication guards no route. With its failure handler in place, the next filter would build
        // a second router for every request, only to name the route for metrics that are switched off.
        router.route().order(1 - SecurityHandlerPriorities.AUTHENTICATION).handler(http -> {
            http.remove(QuarkusHttpUser.AUTH_FAILURE_HANDLER);
            http.next();
        });
        router.route("/v1/*").order(1).handler(this::enter);
    }

    private void enter(RoutingContext http) {
        meters.time(http);
        http.response().putHeader("Date", date()).putHeader("X-Content-Type-Options", "nosniff");
        // A version has one ETag for all callers, so after a 304 a cache would show one caller's view to the next.
        http.response().putHeader("Cache-Control", "no-store");
        // Call reads these two itself: the framework would refuse a bodiless POST for its type.
        MultiMap headers = http.request().headers();
        http.put(ACCEPT, String.join(",", headers.getAll("Accept"))).put(CONTENT_TYPE, headers.get("Content-Type"));
        headers.remove("Accept").remove("Content-Type");
        http.next();
    }

    /** By the time that games go by, since clients set their clocks by it. */
    @SuppressWarnings("JavaUtilDate") // Netty's formatter takes nothing else
    private String date() {
        long now = clock.millis();
        Second cached = second;
        if (cached.number() != now / 1000) {
            cached = new Second(now / 1000, DateFormatter.format(new Date(now)));
            second = cached;
        }
        return cached.header();
    }
}

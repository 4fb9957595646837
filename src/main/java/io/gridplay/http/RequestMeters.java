package io.gridplay.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;

/** Times requests by operation and status. No part of a request becomes a label. */
@Singleton
public class RequestMeters {
    private static final String OPERATION = "gridplay.operation";
    private static final Duration[] BUCKETS = IntStream.of(1, 5, 10, 50, 250, 1000, 5000)
            .mapToObj(Duration::ofMillis)
            .toArray(Duration[]::new);

    private record Labels(String operation, int status) {}

    private final MeterRegistry registry;
    private final Endpoints endpoints;
    private final Map<Labels, Timer> timers = new ConcurrentHashMap<>();

    RequestMeters(MeterRegistry registry, Endpoints endpoints) {
        this.endpoints = endpoints;
        this.registry = registry;
    }

    @ServerRequestFilter(priority = Priorities.USER - 1)
    public void name(ResourceInfo resource, RoutingContext http) {
        Endpoints.Route route = endpoints.of(resource);
        if (route != null) {
            http.put(OPERATION, route.described().id());
        }
    }

    /** Up to the reply's headers, which for an event stream is its start. */
    void time(RoutingContext http) {
        long start = System.nanoTime();
        http.addHeadersEndHandler(ignored -> timers.computeIfAbsent(
                        new Labels(http.get(OPERATION, "none"), http.response().getStatusCode()), this::timer)
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS));
    }

    private Timer timer(Labels labels) {
        return Timer.builder("gridplay.requests")
                .description("Requests of the API")
                .tags("operation", labels.operation(), "status", Integer.toString(labels.status()))
                .serviceLevelObjectives(BUCKETS)
                .register(registry);
    }
}

package io.gridplay.http;

import io.gridplay.http.openapi.Described;
import io.gridplay.http.openapi.Endpoint;
import io.gridplay.http.openapi.Trait;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ResourceInfo;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the annotations of each resource method say, worked out once. */
@Singleton
class Endpoints {
    /**
     * One operation of the contract.
     *
     * @param replyTypes the media types that it can answer with, the usual one first
     */
    record Route(Described described, Set<Trait> traits, String[] replyTypes) {}

    /** Quarkus REST has one {@link ResourceInfo} for each method. */
    private final Map<ResourceInfo, Route> routes = new ConcurrentHashMap<>();

    /** Null for a method that is not part of the API. */
    @Nullable
    Route of(ResourceInfo resource) {
        return routes.computeIfAbsent(resource, Endpoints::read);
    }

    private static @Nullable Route read(ResourceInfo resource) {
        if (!resource.getResourceMethod().isAnnotationPresent(Endpoint.class)) {
            return null;
        }
        Described described = Described.of(resource.getResourceClass(), resource.getResourceMethod());
        return new Route(described, described.traits(), described.replyTypes().toArray(String[]::new));
    }
}

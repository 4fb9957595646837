package io.gridplay.http.gateway;

import io.vertx.core.MultiMap;
import io.vertx.core.http.HttpHeaders;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * Keeps the requests of our own page from the CORS check. Quarkus compares {@code Origin} with the scheme and host that
 * it sees, and a proxy changes those.
 */
@Singleton
class OwnOrigin {
    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(http -> {
            MultiMap headers = http.request().headers();
            String origin = headers.get(HttpHeaders.ORIGIN);
            if (origin != null && isOurs(origin, headers)) {
                headers.remove(HttpHeaders.ORIGIN);
            }
            http.next();
        });
    }

    /** No page can set {@code Sec-Fetch-Site}. Browsers leave it out over plain HTTP, and old ones always do. */
    private static boolean isOurs(String origin, MultiMap headers) {
        String site = headers.get("Sec-Fetch-Site");
        return site == null ? origin.endsWith("://" + headers.get(HttpHeaders.HOST)) : site.equals("same-origin");
    }
}

package io.gridplay.http.gateway;

import io.quarkus.vertx.http.runtime.ForwardedInfo;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/** The path under which a gateway serves Gridplay, from a trusted proxy's {@code X-Forwarded-Prefix}. */
@Singleton
public class Prefix {
    private static final String KEY = "gridplay.prefix";

    /** Only what a URL's path may hold, so that a prefix can neither name another host nor break out of quotes. */
    private static final Pattern PATH = Pattern.compile("/?((?!/)[\\w.~%!$&()*+,;=:@/-]{1,256}?)/*");

    private final boolean enabled;

    Prefix(@ConfigProperty(name = "quarkus.http.proxy.enable-forwarded-prefix") boolean enabled) {
        this.enabled = enabled;
    }

    /** Such as "/play", or empty. It goes before each of our paths in a reply. */
    public static String of(RoutingContext http) {
        return http.get(KEY, "");
    }

    void install(@Observes Router router) {
        if (enabled) {
            router.route().order(Integer.MIN_VALUE).handler(Prefix::read);
        }
    }

    private static void read(RoutingContext http) {
        // Quarkus reads the proxy's headers, if it trusts the proxy, when it is first asked for something they affect.
        http.request().scheme();
        ForwardedInfo forwarded = Vertx.currentContext().getLocal(ForwardedInfo.CONTEXT_KEY);
        Matcher path = PATH.matcher(forwarded == null || forwarded.getPrefix() == null ? "" : forwarded.getPrefix());
        // A rerouted request comes by twice.
        if (path.matches() && of(http).isEmpty()) {
            http.put(KEY, "/" + path.group(1));
            http.addHeadersEndHandler(ignored -> addToLocation(http));
        }
        http.next();
    }

    /** Quarkus REST has added it already to the whole URLs that it makes. */
    private static void addToLocation(RoutingContext http) {
        MultiMap headers = http.response().headers();
        String location = headers.get("Location");
        if (location != null && location.startsWith("/")) {
            headers.set("Location", of(http) + location);
        }
    }
}

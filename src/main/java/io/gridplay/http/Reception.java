package io.gridplay.http;

import io.gridplay.db.Futures;
import io.gridplay.http.json.NoBody;
import io.gridplay.http.openapi.Trait;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.io.ByteArrayInputStream;
import java.util.concurrent.CompletableFuture;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.jboss.resteasy.reactive.server.spi.ResteasyReactiveContainerRequestContext;

/** Turns each request of the API into a {@link Call}, before its resource method runs: 406, then 401 and 403, then 429. */
@ApplicationScoped
public class Reception {
    private final Endpoints endpoints;
    private final Authenticator authenticator;
    private final Permissions permissions;
    private final CreateLimit createLimit;

    Reception(Endpoints endpoints, Authenticator authenticator, Permissions permissions, CreateLimit createLimit) {
        this.endpoints = endpoints;
        this.authenticator = authenticator;
        this.permissions = permissions;
        this.createLimit = createLimit;
    }

    /** After {@link Uploads}, so that a refusal leaves no body unread. */
    @ServerRequestFilter(priority = Priorities.USER + 1)
    @SuppressWarnings("FutureReturnValueIgnored") // every outcome resumes the request
    public void receive(ResteasyReactiveContainerRequestContext chain, ResourceInfo resource, RoutingContext http) {
        Endpoints.Route route = endpoints.of(resource);
        if (route == null) {
            return;
        }
        String replyType =
                route.replyTypes().length == 0 ? "" : Accept.choose(http.get(Entrance.ACCEPT), route.replyTypes());
        CompletableFuture<?> admitted = authenticator
                .identify(http.request(), route)
                .thenAccept(identity -> admit(new Call(http, identity, replyType), route, chain));
        if (admitted.isDone()) {
            Futures.join(admitted);
            return;
        }
        chain.suspend();
        admitted.whenComplete((done, failure) -> {
            if (failure == null) {
                chain.resume();
            } else {
                chain.resume(Futures.causeOf(failure));
            }
        });
    }

    private void admit(Call call, Endpoints.Route route, ResteasyReactiveContainerRequestContext chain) {
        permissions.check(call.identity(), route.traits());
        call.attach();
        if (route.traits().contains(Trait.CREATES)) {
            createLimit.take(call);
        }
        if (route.described().hasBodyParameter()) {
            chain.setEntityStream(new ByteArrayInputStream(call.jsonBytes()));
        } else if (route.described().isTyped()) {
            call.body(NoBody.class);
        }
    }
}

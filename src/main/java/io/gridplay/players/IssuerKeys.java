package io.gridplay.players;

import io.gridplay.ServiceSettings;
import io.quarkus.oidc.runtime.TenantConfigBean;
import io.quarkus.oidc.runtime.TenantConfigContext;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Vertx;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.jboss.logging.Logger;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jspecify.annotations.Nullable;

/**
 * Decides when Quarkus fetches the issuer's keys. Left to itself, it would refuse a new key for as long as it holds back
 * from asking again, could not tell that from an issuer that is away, and would never drop a withdrawn key.
 */
@Singleton
class IssuerKeys {
    private static final Logger LOG = Logger.getLogger(IssuerKeys.class);

    /** However many JWTs with unknown keys arrive, the issuer is asked once in this time. */
    private static final Duration GATHERING = Duration.ofMillis(500);

    private static final Duration ROUTINE = Duration.ofMinutes(1);

    private final TenantConfigContext tenant;
    private final Vertx vertx;
    private @Nullable CompletableFuture<Boolean> next;

    IssuerKeys(TenantConfigBean tenants, Vertx vertx) {
        tenant = tenants.getDefaultTenant();
        this.vertx = vertx;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a fetch logs its own failure
    void start(@Observes StartupEvent event, ServiceSettings settings) {
        if (settings.oidcIssuer().isPresent()) {
            vertx.setPeriodic(ROUTINE.toMillis(), timer -> fetchAgain());
        }
    }

    /** Completes after a fetch that began after this call, with whether the issuer answered. */
    synchronized CompletableFuture<Boolean> fetchAgain() {
        if (next == null) {
            next = new CompletableFuture<>();
            CompletableFuture<Boolean> reached = next;
            vertx.setTimer(GATHERING.toMillis(), timer -> fetch(reached));
        }
        return next;
    }

    private void fetch(CompletableFuture<Boolean> reached) {
        synchronized (this) {
            next = null;
        }
        Uni.createFrom()
                .deferred(this::request)
                .ifNoItem()
                .after(IssuerSetup.TIMEOUT.multipliedBy(2))
                .fail()
                .subscribe()
                .with(fetched -> reached.complete(true), failure -> {
                    LOG.warnf("The OIDC issuer's keys could not be fetched: %s", failure.toString());
                    reached.complete(false);
                });
    }

    /** Quarkus fetches keys only on its way to checking a JWT, so it is given one that is empty. */
    private Uni<?> request() {
        return tenant.ready()
                ? tenant.provider()
                        .refreshJwksAndVerifyJwtToken("", true, true, null)
                        .onFailure(InvalidJwtException.class)
                        .recoverWithNull()
                : tenant.initialize();
    }
}

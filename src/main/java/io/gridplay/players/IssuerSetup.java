package io.gridplay.players;

import io.gridplay.ServiceSettings;
import io.quarkus.arc.Unremovable;
import io.quarkus.oidc.Oidc;
import io.quarkus.oidc.OidcTenantConfig;
import io.quarkus.oidc.common.OidcRequestFilter;
import io.smallrye.mutiny.Uni;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;

/** What application.properties cannot say about OIDC. */
@Singleton
@Unremovable
class IssuerSetup implements OidcRequestFilter {
    static final Duration TIMEOUT = Duration.ofSeconds(2);

    void configure(@Observes Oidc oidc, ServiceSettings settings) {
        if (settings.oidcIssuer().isPresent() != settings.oidcAudience().isPresent()) {
            throw new IllegalArgumentException("Set both GRIDPLAY_OIDC_ISSUER and GRIDPLAY_OIDC_AUDIENCE, or neither.");
        }
        if (settings.oidcIssuer().isEmpty()) {
            oidc.create(OidcTenantConfig.builder().tenantEnabled(false).build());
        } else if (!settings.oidcIssuer().get().matches("https?://[^\\s/]+\\S*")) {
            throw new IllegalArgumentException(
                    "GRIDPLAY_OIDC_ISSUER must be a URL that starts with https:// or http://.");
        } else if (settings.oidcAudience().get().equals("any")) {
            // Quarkus would take it to mean that the audience is not checked.
            throw new IllegalArgumentException("GRIDPLAY_OIDC_AUDIENCE must name this service, and cannot be \"any\".");
        }
    }

    /** Quarkus limits only the connecting, so a silent issuer would keep its connections for ever. */
    @Override
    public Uni<Void> filter(OidcRequestFilterContext context) {
        context.request().timeout(TIMEOUT.toMillis());
        return Uni.createFrom().voidItem();
    }
}

package io.gridplay.players;

import static java.util.concurrent.CompletableFuture.completedFuture;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.ServiceSettings;
import io.gridplay.engine.Refusal;
import io.quarkus.oidc.common.runtime.OidcCommonUtils;
import io.quarkus.oidc.runtime.TenantConfigBean;
import io.quarkus.oidc.runtime.TenantConfigContext;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import io.vertx.core.json.JsonObject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jose4j.jwt.consumer.ErrorCodes;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.lang.UnresolvableKeyException;

/** Checks the JWTs of the OIDC issuer. A signature costs more than a move, so each JWT's is checked only now and then. */
@Singleton
public class Issuer {
    private static final String PREFIX = "oidc:";

    public record Subject(String externalId, Instant expiresAt) {
        /** Keeps the external id out of logs. */
        @Override
        public String toString() {
            return "Subject until " + expiresAt;
        }
    }

    /** Entries expire, so that a key that the issuer has withdrawn stops working. */
    private final Cache<String, Subject> checked = Caffeine.newBuilder()
            .maximumWeight(16 << 20)
            .weigher((String jwt, Subject subject) -> jwt.length())
            .expireAfterWrite(Duration.ofMinutes(5))
            .executor(Runnable::run)
            .build();

    private final boolean configured;
    private final TenantConfigContext tenant;
    private final IssuerKeys keys;

    Issuer(ServiceSettings settings, TenantConfigBean tenants, IssuerKeys keys) {
        configured = settings.oidcIssuer().isPresent();
        tenant = tenants.getDefaultTenant();
        this.keys = keys;
    }

    /** Whether a credential is for this to check. Gridplay's own tokens have no dots. */
    public boolean takes(String credential) {
        return configured && credential.indexOf('.') >= 0;
    }

    /** The subject may have expired since it was checked. Call it on the request's event loop. */
    public CompletableFuture<Subject> subjectOf(String jwt) {
        Optional<Subject> subject =
                Optional.ofNullable(checked.getIfPresent(jwt)).or(() -> check(jwt));
        if (subject.isPresent()) {
            return completedFuture(subject.get());
        }
        Context eventLoop = Vertx.currentContext();
        return keys.fetchAgain()
                .thenApplyAsync(
                        reached -> check(jwt)
                                .orElseThrow(() -> reached
                                        ? refusal("it is signed with none of the issuer's keys")
                                        : Refusal.unavailable(
                                                "The JWT's key is not known yet, and its issuer is out of reach.")),
                        task -> eventLoop.runOnContext(ignored -> task.run()));
    }

    /** Empty if its key is not known. */
    private Optional<Subject> check(String jwt) {
        if (!tenant.ready()) {
            return Optional.empty();
        }
        try {
            tenant.provider().verifyJwtToken(jwt, true, true, null);
        } catch (InvalidJwtException invalid) {
            if (invalid.getCause() instanceof UnresolvableKeyException) {
                return Optional.empty();
            }
            throw explain(invalid);
        }
        JsonObject claims = OidcCommonUtils.decodeJwtContent(jwt);
        String sub = claims.getString("sub");
        if (!VisibleAscii.matches(sub, 1, Player.LONGEST_EXTERNAL_ID - PREFIX.length())) {
            throw refusal("its sub is not 1 to 255 characters from ! to ~");
        }
        Subject subject = new Subject(PREFIX + sub, Instant.ofEpochSecond(claims.getLong("exp")));
        checked.put(jwt, subject);
        return Optional.of(subject);
    }

    /** The exception's own message quotes the JWT. */
    private static Refusal explain(InvalidJwtException invalid) {
        if (invalid.hasErrorCode(ErrorCodes.ISSUER_INVALID) || invalid.hasErrorCode(ErrorCodes.ISSUER_MISSING)) {
            return refusal("its iss is not this service's issuer");
        }
        if (invalid.hasErrorCode(ErrorCodes.AUDIENCE_INVALID) || invalid.hasErrorCode(ErrorCodes.AUDIENCE_MISSING)) {
            return refusal("its aud does not hold this service's audience");
        }
        if (invalid.hasErrorCode(ErrorCodes.SUBJECT_MISSING)) {
            return refusal("it has no sub");
        }
        return invalid.hasExpired()
                ? Login.expired()
                : refusal("its form, its times, its algorithm or its signature is wrong");
    }

    private static Refusal refusal(String cause) {
        return Refusal.unauthorized("This JWT is refused: " + cause + ".");
    }
}

package io.gridplay.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.gridplay.ServiceSettings;
import io.gridplay.engine.Refusal;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;

/** Limits the players and games that one client address, or one user of a backend, can create through this replica. */
@Singleton
@Startup
class CreateLimit {
    private static final int BURST_SECONDS = 10;

    private final int perSecond;
    private final ClientAddress addresses;

    /** A bucket that has been idle this long is full again, so forgetting it changes nothing. */
    private final Cache<Object, Bucket> buckets = Caffeine.newBuilder()
            .maximumSize(50_000)
            .expireAfterAccess(Duration.ofSeconds(BURST_SECONDS))
            .executor(Runnable::run)
            .build();

    CreateLimit(ServiceSettings settings, ClientAddress addresses) {
        perSecond = settings.createsPerSecond();
        if (perSecond < 0) {
            throw new IllegalArgumentException(
                    "GRIDPLAY_CREATES_PER_SECOND must be positive, or 0 for no limit, not " + perSecond);
        }
        this.addresses = addresses;
    }

    void take(Call call) {
        if (perSecond == 0) {
            return;
        }
        boolean viaBackend = call.identity().viaBackend();
        Object creator = viaBackend ? call.actor().requirePlayer() : addresses.of(call.request());
        if (!buckets.get(creator, absent -> newBucket()).tryConsume(1)) {
            throw new Refusal(
                    Refusal.Ground.RATE_LIMITED,
                    "rate-limited",
                    (viaBackend ? "One user" : "One address") + " may create " + perSecond
                            + " players and games a second. Wait a second and try again.");
        }
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .withNanosecondPrecision()
                .addLimit(limit ->
                        limit.capacity((long) BURST_SECONDS * perSecond).refillGreedy(perSecond, Duration.ofSeconds(1)))
                .build();
    }
}

package io.gridplay.http.connection;

import io.quarkus.vertx.VertxOptionsCustomizer;
import io.vertx.core.VertxOptions;
import io.vertx.core.metrics.MetricsOptions;
import jakarta.inject.Singleton;

/** Quarkus's OpenTelemetry hooks into every request through Vert.x's metrics, even while it is off. Nothing uses that. */
@Singleton
class NoVertxMetrics implements VertxOptionsCustomizer {
    @Override
    public void accept(VertxOptions options) {
        options.setMetricsOptions(new MetricsOptions());
    }
}

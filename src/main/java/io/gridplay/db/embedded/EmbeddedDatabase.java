package io.gridplay.db.embedded;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;

/**
 * Sees to it that there is a database: starts the embedded one with the service, unless a URL names another. It does
 * so as Flyway is set up, the one point at which the log already works and nothing has connected yet.
 */
@Singleton
@Priority(Integer.MAX_VALUE)
class EmbeddedDatabase implements FlywayConfigurationCustomizer {
    private final Config config;
    private final Thread stopAfterFailedBoot = new Thread(this::stop);
    private volatile @Nullable Supervisor supervisor;

    EmbeddedDatabase(Config config) {
        this.config = config;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        start();
    }

    /** For a service whose migrations are switched off. */
    void startFirst(@Observes @Priority(Integer.MIN_VALUE) StartupEvent event) {
        start();
    }

    /** A service that booted stops the database itself, once it has answered the requests in flight. */
    void booted(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        Runtime.getRuntime().removeShutdownHook(stopAfterFailedBoot);
    }

    /** After every other observer, which may still need the database. */
    void stopLast(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) {
        stop();
    }

    private synchronized void start() {
        checkUrl(config.getValue("quarkus.datasource.jdbc.url", String.class));
        if (supervisor != null) {
            return;
        }
        config.getOptionalValue("embedded-database.port", Integer.class).ifPresent(port -> {
            Supervisor starting = new Supervisor(
                    config.getValue("gridplay.data-dir", String.class),
                    port,
                    config.getValue("embedded-database.password", String.class));
            supervisor = starting;
            Runtime.getRuntime().addShutdownHook(stopAfterFailedBoot);
            starting.start();
        });
    }

    private void stop() {
        Supervisor started = supervisor;
        if (started != null) {
            started.stop();
        }
    }

    /** The message does not quote the URL, which may hold a password. */
    private static void checkUrl(String url) {
        if (!url.startsWith("jdbc:postgresql:")) {
            throw new StartFailure("QUARKUS_DATASOURCE_JDBC_URL must start with jdbc:postgresql:, as in"
                    + " jdbc:postgresql://db:5432/gridplay. The user and the password go in"
                    + " QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD, not before the host.");
        }
    }
}

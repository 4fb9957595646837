package io.gridplay.db;

import io.agroal.api.AgroalDataSource;
import io.agroal.api.configuration.AgroalConnectionFactoryConfiguration;
import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.stream.Stream;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.flywaydb.core.internal.jdbc.DriverDataSource;
import org.flywaydb.database.postgresql.PostgreSQLConfigurationExtension;

/** Connections outside the pool, for migrations and for listening. They take all of the pool's settings but its timeouts. */
@Singleton
class DirectConnections implements FlywayConfigurationCustomizer {
    private static final int WAIT_FOR_EVER = -1;

    private final AgroalDataSource pool;

    DirectConnections(AgroalDataSource pool) {
        this.pool = pool;
    }

    Connection openForListening() throws SQLException {
        return DriverManager.getConnection(settings().jdbcUrl(), properties());
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        Properties properties = properties();
        // A migration takes as long as it takes, and the other replicas wait for it.
        properties.remove("socketTimeout");
        flyway.dataSource(new DriverDataSource(
                flyway.getClassLoader(), null, settings().jdbcUrl(), null, null, flyway, properties, Map.of()));
        flyway.lockRetryCount(WAIT_FOR_EVER);
        // Otherwise Flyway records a migration on a second connection, and a kill between the two commits leaves a
        // schema on which every later start fails.
        flyway.getConfigurationExtension(PostgreSQLConfigurationExtension.class).setTransactionalLock(false);
    }

    private Properties properties() {
        AgroalConnectionFactoryConfiguration settings = settings();
        Properties properties = new Properties();
        properties.putAll(settings.jdbcProperties());
        Stream.concat(Stream.ofNullable(settings.principal()), settings.credentials().stream())
                .flatMap(credential -> settings.securityProviders().stream()
                        .map(provider -> provider.getSecurityProperties(credential)))
                .filter(Objects::nonNull)
                .forEach(properties::putAll);
        return properties;
    }

    private AgroalConnectionFactoryConfiguration settings() {
        return pool.getConfiguration().connectionPoolConfiguration().connectionFactoryConfiguration();
    }
}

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

/** Connections outside the pool, for migrations and for listening. They take all of the pool's settings but its timeouts. */
@Singleton
class DirectConnections implements FlywayConfigurationCustomizer {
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
        // A migration takes as long as it takes.
        properties.remove("socketTimeout");
        flyway.dataSource(new DriverDataSource(
                flyway.getClassLoader(), null, settings().jdbcUrl(), null, null, flyway, properties, Map.of()));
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

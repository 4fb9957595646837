package io.gridplay.db;

import io.gridplay.engine.Refusal;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/** A replica is ready while it reaches a database that takes writes. Liveness never depends on that. */
@Readiness
@Singleton
class DatabaseReadiness implements HealthCheck {
    private final Database database;

    DatabaseReadiness(Database database) {
        this.database = database;
    }

    @Override
    public HealthCheckResponse call() {
        try {
            return HealthCheckResponse.named("database")
                    .status(database.jdbc(DatabaseReadiness::checkPrimary))
                    .build();
        } catch (Refusal outOfReach) {
            return HealthCheckResponse.down("database");
        }
    }

    private static boolean checkPrimary(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet standby = statement.executeQuery("select 1 where pg_is_in_recovery()")) {
            if (standby.next()) {
                // As the error that a write would get, which renews the pool's connections.
                throw new SQLException("The server is a standby", Failures.READ_ONLY);
            }
            return true;
        }
    }
}

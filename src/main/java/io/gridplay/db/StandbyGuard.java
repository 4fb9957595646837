package io.gridplay.db;

import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLWarning;

/**
 * Holds back writes while the synchronous standby is away. A commit that we gave up on keeps its connection on the
 * server until the standby returns, so writing on would use up all of them, and reads would fail too.
 */
@Singleton
class StandbyGuard {
    /** PostgreSQL's "object not in prerequisite state". */
    static final String STANDBY_AWAY = "55000";

    /** PostgreSQL's "transaction resolution unknown". */
    static final String UNCONFIRMED = "08007";

    private static final String STUCK_COMMITS = """
            select 1 from pg_stat_activity
            where usename = session_user and wait_event = 'SyncRep' and query_start < now() - interval '2 seconds'
            """;

    private volatile boolean inDoubt;

    /**
     * A commit whose wait for the standby was cancelled succeeds with a warning, and a failover loses it. That warning
     * is known by the function that raises it, since it has no code of its own and its text may be translated.
     */
    static void checkReplicated(@Nullable SQLWarning first) throws SQLException {
        for (SQLWarning warning = first; warning != null; warning = warning.getNextWarning()) {
            if (UNCONFIRMED.equals(warning.getSQLState())
                    || (warning instanceof PSQLWarning notice
                            && "SyncRepWaitForLSN"
                                    .equals(notice.getServerErrorMessage().getRoutine()))) {
                throw warning;
            }
        }
    }

    void noteLostConnection() {
        inDoubt = true;
    }

    /** Costs nothing unless a connection has been lost since it last passed. */
    void check(Connection connection) throws SQLException {
        if (!inDoubt) {
            return;
        }
        try (Statement statement = connection.createStatement();
                ResultSet stuck = statement.executeQuery(STUCK_COMMITS)) {
            if (stuck.next()) {
                throw new SQLException("Commits are waiting for a synchronous standby", STANDBY_AWAY);
            }
        }
        inDoubt = false;
    }
}

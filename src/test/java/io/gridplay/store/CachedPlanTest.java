package io.gridplay.store;

import static org.assertj.core.api.Assertions.assertThat;

import io.agroal.api.AgroalDataSource;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;

/** A new installation plans its statements on a nearly empty table, and keeps those plans while the table grows. */
@QuarkusTest
class CachedPlanTest {
    private static final String ADD_GAMES = """
            insert into game (id, players, rev, version, actions, created_at, changed_at, kind, status, state)
            select gen_random_uuid(), array[gen_random_uuid()], 1, 0, 0, now(), now(), 'any', 'any', '' from generate_series(1, %d)
            returning id
            """;

    /** The driver prepares a statement on the server at its fifth use. */
    private static final int USES_TO_CACHE = 7;

    @Inject
    AgroalDataSource pool;

    @Test
    void readingAndWritingOneGameTouchesOnlyItsIndexEntries() throws SQLException {
        try (Connection connection = pool.getConnection();
                Statement sql = connection.createStatement()) {
            connection.setAutoCommit(false);
            try {
                sql.execute("create temporary table game (like public.game including all)");
                // This connection may have planned the same statements for the real table.
                sql.execute("discard plans");
                UUID id = (UUID) first(sql, ADD_GAMES.formatted(1));
                sql.execute("analyze game");
                for (int use = 0; use < USES_TO_CACHE; use++) {
                    readAndWrite(connection, id);
                }
                first(sql, ADD_GAMES.formatted(2000));

                long before = entriesRead(sql);
                readAndWrite(connection, id);
                assertThat(entriesRead(sql) - before).isBetween(1L, 20L);
            } finally {
                connection.rollback();
            }
        }
    }

    /** A read, a write that holds and one that is stale. */
    private static void readAndWrite(Connection connection, UUID id) throws SQLException {
        GameRow seen = GameReader.readAll(connection, List.of(new GameReader.Read(id, null)))
                .get(0)
                .current();
        GameRow next = new GameRow(seen.envelope(), seen.rev() + 1, seen.state(), seen.tail(), null);
        List<GameWriter.Write> write = List.of(new GameWriter.Write(
                id, seen.rev(), new GameWriter.Update(next, true, false, seen.envelope(), List.of(), null)));
        assertThat(GameWriter.writeAll(connection, write).get(0).held()).isTrue();
        assertThat(GameWriter.writeAll(connection, write).get(0).current().rev())
                .isEqualTo(next.rev());
    }

    private static long entriesRead(Statement sql) throws SQLException {
        return (Long)
                first(
                        sql,
                        "select sum(pg_stat_get_xact_tuples_returned(indexrelid))::int8 from pg_index where indrelid = 'game'::regclass");
    }

    private static Object first(Statement sql, String query) throws SQLException {
        try (ResultSet rows = sql.executeQuery(query)) {
            rows.next();
            return rows.getObject(1);
        }
    }
}

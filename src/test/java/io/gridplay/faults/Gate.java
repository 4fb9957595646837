package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;

/** Holds up a replica's transaction at a chosen point, by a trigger, so that a fault can hit it just there. */
final class Gate implements AutoCloseable {
    private static final String ROW_TRIGGER = """
            create function gate.wait() returns trigger language plpgsql set lock_timeout = 0 as $$
            begin
                perform pg_advisory_xact_lock_shared(1, 1);
                return null;
            end $$;
            create constraint trigger gate after insert on %s initially %s for each row execute function gate.wait()
            """;

    private static final String SCHEMA_TRIGGER = """
            create sequence gate.changes;
            create function gate.wait() returns event_trigger language plpgsql set lock_timeout = 0 as $$
            begin
                if nextval('gate.changes') = %d then perform pg_advisory_xact_lock_shared(1, 1); end if;
            end $$;
            create event trigger gate on ddl_command_end execute function gate.wait()
            """;

    private static final String WAITING = """
             from pg_locks join pg_stat_activity using (pid)
             where locktype = 'advisory' and (classid, objid, objsubid) = (1, 1, 2) and not granted
            """;

    private final Postgres database;
    private final Connection holder;

    private Gate(Postgres database, String trigger) throws SQLException {
        this.database = database;
        holder = database.connect();
        try (Statement statement = holder.createStatement()) {
            statement.execute(
                    "select pg_advisory_lock(1, 1); set synchronous_commit = on; create schema gate; " + trigger);
        }
    }

    /** Once a statement has added its rows to this table. */
    static Gate afterInsert(Postgres database, String table) throws SQLException {
        return new Gate(database, ROW_TRIGGER.formatted(table, "immediate"));
    }

    /** At the commit of a transaction that has added a row to this table. */
    static Gate atCommit(Postgres database, String table) throws SQLException {
        return new Gate(database, ROW_TRIGGER.formatted(table, "deferred"));
    }

    /** Once so many statements have changed the schema. */
    static Gate afterSchemaChanges(Postgres database, int count) throws SQLException {
        return new Gate(database, SCHEMA_TRIGGER.formatted(count));
    }

    /** Gives the application name of the session that waits. */
    String awaitArrival() {
        return await("a transaction at the gate")
                .until(() -> database.column("select application_name" + WAITING), names -> !names.isEmpty())
                .get(0);
    }

    /** A session that waits does not notice that its client has died, and might still commit. */
    void endWaitingSessions() throws SQLException {
        database.execute("select pg_terminate_backend(pid, 60000)" + WAITING);
    }

    /** Lets all through. */
    @Override
    public void close() throws SQLException {
        holder.close();
        database.execute("drop schema gate cascade");
    }
}

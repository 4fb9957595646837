package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Somebody else's PostgreSQL: no superuser, a schema of the user's choice, generous grants and careless defaults. */
class HostedDatabaseIT extends TwoReplicas {
    private static final String DRIVER_SETTING = "-Dquarkus.datasource.jdbc.additional-jdbc-properties.";

    @Override
    Map<String, String> settings() {
        try {
            database.execute("""
                    create role tenant login;
                    create role web;
                    create schema games authorization tenant;
                    grant usage on schema games to web;
                    alter default privileges for role tenant grant all on tables to web, public;
                    update pg_database set datcollversion = 'older' where datname = current_database()
                    """);
            database.execute("alter system set client_min_messages = warning");
            database.execute("alter system set synchronous_commit = local");
            database.execute("select pg_reload_conf()");
        } catch (SQLException failure) {
            throw new AssertionError(failure);
        }
        return Map.of(
                "QUARKUS_DATASOURCE_USERNAME",
                "tenant",
                "JAVA_TOOL_OPTIONS",
                DRIVER_SETTING + "currentSchema=games " + DRIVER_SETTING + "ApplicationName=chosen");
    }

    @BeforeEach
    void play() throws Exception {
        client.send(Requests.flag(client.create(), 0)).expect(200);
    }

    @Test
    void everyTableIsInTheChosenSchemaAndNoOtherRoleCanTouchIt() throws Exception {
        String tables =
                "select c.oid::regclass from pg_class c where relkind in ('r', 'v', 'm', 'p') and relowner = 'tenant'::regrole";

        assertThat(database.column(tables)).contains("games.game").allMatch(name -> name.startsWith("games."));
        assertThat(database.column(tables + " and has_table_privilege('web', c.oid, 'select, insert, update, delete')"))
                .isEmpty();
    }

    @Test
    void theDriversSettingsReachEveryConnection() throws Exception {
        assertThat(database.column("select application_name from pg_stat_activity where usename = 'tenant'"))
                .hasSizeBetween(4, 30)
                .containsOnly("chosen");
    }

    @Test
    void aCommitWaitsForAStandbyWhateverTheServersDefault() throws Exception {
        database.execute("alter table games.token add check (current_setting('synchronous_commit') = 'on') not valid");

        a.send(Requests.newPlayer()).expect(201);
    }

    /** The collation's version gives every new connection a warning. */
    @Test
    void aWarningAtAConnectionsStartFailsNoCommit() throws Exception {
        try (Connection connection = database.connect()) {
            assertThat((Throwable) connection.getWarnings()).hasMessageContaining("collation");
        }
        a.kill();
        a.startAgain();
        Game game = new Client(a).create();

        a.send(game.post("restart")).expect(201);
    }

    @Test
    void aReplicaStartsOnALaterReleasesSchema() throws Exception {
        database.execute("""
                insert into games.flyway_schema_history
                select 999, '999', 'later', 'SQL', 'V999__later.sql', 0, 'tenant', now(), 0, true
                """);

        b.kill();
        b.startAgain();

        b.send(Requests.newPlayer()).expect(201);
    }
}

package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.testing.Server.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Ports;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.sql.DataSource;
import org.postgresql.ds.PGSimpleDataSource;

/** A PostgreSQL server of the installed version, in a temporary folder. */
final class Postgres {
    static final String USER = "gridplay";
    static final String DATABASE = "gridplay";

    private static final boolean ROOT = System.getProperty("user.name").equals("root");

    // The least safe defaults that an operator might have, which Gridplay has to override: a crash loses the
    // commits of the last ten seconds, and no warning is sent.
    private static final String SETTINGS = """
            listen_addresses = '127.0.0.1'
            unix_socket_directories = ''
            dynamic_shared_memory_type = mmap
            synchronous_commit = off
            wal_writer_delay = 10s
            client_min_messages = error
            """;

    final int port = Ports.free();

    private final Path programs = Path.of(Programs.run(new ProcessBuilder("pg_config", "--bindir")));
    private final Path folder = Files.createTempDirectory("gridplay-faults");
    private final Path log;
    private Process server;

    private Postgres(Path log) throws Exception {
        this.log = log;
        if (ROOT) {
            Programs.run(new ProcessBuilder("chown", "nobody", folder.toString()));
        }
    }

    static Postgres empty(Path log) throws Exception {
        Postgres postgres = new Postgres(log);
        postgres.run("initdb", "--username", USER, "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync");
        Files.writeString(postgres.folder.resolve("data/postgresql.conf"), SETTINGS, StandardOpenOption.APPEND);
        postgres.start();
        postgres.run("createdb", DATABASE);
        return postgres;
    }

    /** Every commit from now on waits for the standby. */
    Postgres addSynchronousStandby(Path standbyLog) throws Exception {
        Postgres standby = new Postgres(standbyLog);
        standby.run("pg_basebackup", "--port=" + port, "--pgdata=data", "--write-recovery-conf", "-cfast", "--no-sync");
        standby.start();
        execute("alter system set synchronous_standby_names = '*'");
        execute("select pg_reload_conf()");
        awaitStandby();
        return standby;
    }

    void awaitStandby() {
        await("a synchronous standby")
                .until(() -> number("select count(*) from pg_stat_replication where sync_state = 'sync'") == 1);
    }

    void start() throws Exception {
        server = Programs.serve(program("postgres"), log);
        await("PostgreSQL")
                .ignoreExceptionsInstanceOf(SQLException.class)
                .untilAsserted(() -> connect("postgres").close());
    }

    void stop() throws Exception {
        Programs.signal("INT", List.of(server.toHandle()));
        assertThat(Programs.awaitExit(server)).isZero();
    }

    /** Its processes stand still, while the kernel goes on accepting connections for them. */
    void freeze() throws Exception {
        // The server first, so that it starts no further process.
        Programs.signal("STOP", List.of(server.toHandle()));
        Programs.signal("STOP", Programs.family(server));
    }

    void thaw() throws Exception {
        Programs.signal("CONT", Programs.family(server));
    }

    /** All its processes get SIGKILL. */
    void crash() throws Exception {
        freeze();
        List<ProcessHandle> children = server.descendants().toList();
        children.forEach(ProcessHandle::destroyForcibly);
        // A new server refuses to start while one of them holds the shared memory. A zombie has no command.
        await("the end of PostgreSQL's processes")
                .until(() -> children.stream()
                        .allMatch(child -> child.info().command().isEmpty()));
        Programs.awaitExit(server.destroyForcibly());
    }

    /** Runs one of PostgreSQL's programs against this server, in its folder. */
    String run(String name, String... arguments) throws Exception {
        return Programs.run(program(name, arguments));
    }

    /** Every definition and every row, without the random key that guards a dump. */
    List<String> contents(String... dumpOptions) throws Exception {
        ProcessBuilder dump = program("pg_dump", dumpOptions);
        dump.command().add(DATABASE);
        return Programs.run(dump)
                .lines()
                .filter(line -> !line.matches("\\\\(un)?restrict .*"))
                .sorted()
                .toList();
    }

    /** What leads a replica here. */
    Map<String, String> settings() {
        return Map.of("QUARKUS_DATASOURCE_JDBC_URL", url(), "QUARKUS_DATASOURCE_USERNAME", USER);
    }

    String url() {
        return url(DATABASE);
    }

    DataSource source() {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(url());
        source.setUser(USER);
        return source;
    }

    Connection connect() throws SQLException {
        return connect(DATABASE);
    }

    void execute(String sql) throws SQLException {
        try (Connection connection = connect();
                Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** The first column of a query's rows. */
    List<String> column(String sql, Object... parameters) throws SQLException {
        try (Connection connection = connect();
                var statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < parameters.length; i++) {
                statement.setObject(i + 1, parameters[i]);
            }
            List<String> values = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        }
    }

    int number(String sql, Object... parameters) throws SQLException {
        return Integer.parseInt(column(sql, parameters).get(0));
    }

    int versionOf(Game game) throws SQLException {
        return number("select version from game where id = ?::uuid", game.id());
    }

    void remove() throws Exception {
        if (server.isAlive()) {
            thaw();
            Programs.signal("QUIT", List.of(server.toHandle()));
            Programs.awaitExit(server);
        }
        Programs.deleteTree(folder);
    }

    private Connection connect(String database) throws SQLException {
        return DriverManager.getConnection(url(database), USER, "");
    }

    private String url(String database) {
        return "jdbc:postgresql://%s:%d/%s".formatted(HOST, port, database);
    }

    private ProcessBuilder program(String name, String... arguments) {
        // PostgreSQL refuses to run as root.
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups") : List.of());
        command.add(programs.resolve(name).toString());
        command.addAll(List.of(arguments));
        ProcessBuilder program = new ProcessBuilder(command).directory(folder.toFile());
        program.environment().keySet().removeIf(variable -> variable.startsWith("PG"));
        program.environment()
                .putAll(Map.of("PGDATA", "data", "PGHOST", HOST, "PGPORT", "" + port, "PGUSER", USER, "LC_ALL", "C"));
        return program;
    }
}

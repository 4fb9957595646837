package io.gridplay.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Ports;
import io.gridplay.testing.Request;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;

/** A PostgreSQL with its stock settings, fsync included, and packaged replicas on it. All on loopback. */
final class Rig implements AutoCloseable {
    record Replica(Process process, Client client, Duration startTime) {}

    final Path folder =
            Files.createTempDirectory(Path.of("target"), "benchmark").toAbsolutePath();

    private final EmbeddedPostgres postgres = EmbeddedPostgres.builder()
            .setDataDirectory(folder.resolve("data"))
            .setServerConfig("fsync", "on")
            .setServerConfig("synchronous_commit", "on")
            .setServerConfig("listen_addresses", "127.0.0.1")
            .setOutputRedirector(ProcessBuilder.Redirect.DISCARD)
            .start();
    private final Connection connection = database().getConnection();
    private final List<Process> replicas = new ArrayList<>();

    Rig() throws IOException, SQLException {}

    DataSource database() {
        return postgres.getPostgresDatabase();
    }

    Replica start(String heap) throws IOException, InterruptedException {
        return start(heap, Map.of());
    }

    Replica start(String heap, Map<String, String> settings) throws IOException, InterruptedException {
        int port = Ports.free();
        ProcessBuilder java = new ProcessBuilder(
                tool("java"),
                "-Xmx" + heap,
                "-XX:+ExitOnOutOfMemoryError",
                "-jar",
                "target/quarkus-app/quarkus-run.jar");
        java.environment()
                .putAll(Map.of(
                        "QUARKUS_HTTP_HOST",
                        "127.0.0.1",
                        "QUARKUS_HTTP_PORT",
                        Integer.toString(port),
                        "QUARKUS_DATASOURCE_JDBC_URL",
                        postgres.getJdbcUrl("postgres", "postgres"),
                        "GRIDPLAY_CREATES_PER_SECOND",
                        "0"));
        java.environment().putAll(Callers.SETTINGS);
        java.environment().putAll(settings);
        long started = System.nanoTime();
        Process process = java.redirectErrorStream(true)
                .redirectOutput(folder.resolve(port + ".log").toFile())
                .start();
        replicas.add(process);
        Client client = new Client(port);
        while (true) {
            try {
                client.send(Request.get("/q/health/ready"));
                return new Replica(process, client, Duration.ofNanos(System.nanoTime() - started));
            } catch (UncheckedIOException | IllegalStateException notYet) {
                if (process.waitFor(20, TimeUnit.MILLISECONDS)) {
                    throw new IOException("The replica stopped; its log is in " + folder, notYet);
                }
            }
        }
    }

    /** Runs SQL, and gives the first value of its result, if it has one. */
    String sql(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            return statement.execute(sql) && statement.getResultSet().next()
                    ? statement.getResultSet().getString(1)
                    : "";
        }
    }

    /** Durable moves a second of PostgreSQL alone, one transaction each. */
    double baseline(int seconds) throws IOException, SQLException, InterruptedException {
        sql("drop schema if exists baseline cascade;" + Files.readString(Path.of("bench/baseline/schema.sql")));
        String report = run(
                "pgbench",
                "-n",
                "-M",
                "prepared",
                "-c",
                "32",
                "-j",
                "1",
                "-T",
                Integer.toString(seconds),
                "-f",
                "bench/baseline/move.sql",
                "-h",
                "127.0.0.1",
                "-p",
                Integer.toString(postgres.getPort()),
                "-U",
                "postgres",
                "postgres");
        return Double.parseDouble(Pattern.compile("tps = ([\\d.]+)")
                .matcher(report)
                .results()
                .findFirst()
                .orElseThrow()
                .group(1));
    }

    Duration serviceCpu() {
        return cpu(replicas.stream().map(Process::toHandle));
    }

    /** With the processes that have ended, such as autovacuum's, which Linux adds to their parent. */
    Duration databaseCpu() throws IOException {
        long pid = Long.parseLong(
                Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0));
        String[] stat = Files.readString(Path.of("/proc/" + pid + "/stat")).split(" ", -1);
        Duration ended = Duration.ofMillis(10 * (Long.parseLong(stat[15]) + Long.parseLong(stat[16])));
        ProcessHandle server = ProcessHandle.of(pid).orElseThrow();
        return cpu(Stream.concat(Stream.of(server), server.children())).plus(ended);
    }

    /** The heap in use after a full collection. */
    static long liveMegabytes(Replica replica) throws IOException, InterruptedException {
        run(tool("jcmd"), Long.toString(replica.process().pid()), "GC.run");
        return Math.round(replica.client().metric("jvm_memory_used_bytes{area=\"heap\"") / (1 << 20));
    }

    static String run(String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.waitFor() != 0) {
            throw new IOException(command[0] + " failed: " + output);
        }
        return output;
    }

    private static String tool(String name) {
        return Path.of(System.getProperty("java.home"), "bin", name).toString();
    }

    private static Duration cpu(Stream<ProcessHandle> processes) {
        return processes
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    @Override
    public void close() throws IOException, SQLException {
        connection.close();
        replicas.forEach(Process::destroy);
        replicas.forEach(replica -> replica.onExit().join());
        postgres.close();
    }
}

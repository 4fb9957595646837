package io.gridplay.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Callers;
import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.postgresql.ds.PGSimpleDataSource;

/** The packaged service on its embedded database, run as the README says. Requests go to the one that started last. */
final class PackagedService implements AfterAllCallback {
    private static final Pattern LISTENING = Pattern.compile("Listening on: http://127.0.0.1:(\\d+)");
    private static final Duration START_TIME = Duration.ofMinutes(3);

    private Path folder;
    private Path log;
    private Process process;

    /** Stops the service if it runs, and starts it on the same data. */
    void start(Map<String, String> settings, String... launcher) throws IOException {
        launch(settings, launcher);
        await().atMost(START_TIME)
                .until(() -> !process.isAlive() || LISTENING.matcher(log()).find());
        Matcher listening = LISTENING.matcher(log());
        assertThat(listening.find()).as("The service starts:%n%s", log()).isTrue();
        RestAssured.port = Integer.parseInt(listening.group(1));
    }

    /** Starts it, expects it to exit with an error, and gives its output. */
    String failToStart(Map<String, String> settings, String... launcher) throws IOException {
        launch(settings, launcher);
        await().atMost(START_TIME)
                .until(() -> !process.isAlive() || LISTENING.matcher(log()).find());
        assertThat(log()).doesNotContainPattern(LISTENING);
        assertThat(process.exitValue()).isEqualTo(1);
        return log();
    }

    /** Does not wait. The launcher, if any, is a command that ends by running its arguments. */
    void launch(Map<String, String> settings, String... launcher) throws IOException {
        stop();
        log = Files.createTempFile(folder(), "service-", ".log");
        List<String> command = new ArrayList<>(List.of(launcher));
        command.addAll(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/quarkus-app/quarkus-run.jar"));
        ProcessBuilder java = new ProcessBuilder(command);
        java.environment().keySet().removeIf(name -> name.startsWith("QUARKUS_") || name.startsWith("GRIDPLAY_"));
        java.environment()
                .putAll(Map.of(
                        "GRIDPLAY_DATA_DIR",
                        folder.toString(),
                        "QUARKUS_HTTP_HOST",
                        "127.0.0.1",
                        "QUARKUS_HTTP_PORT",
                        "0"));
        java.environment().putAll(Callers.SETTINGS);
        java.environment().putAll(settings);
        process = java.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    String log() throws IOException {
        return new String(Files.readAllBytes(log), UTF_8);
    }

    long pid() {
        return process.pid();
    }

    /** The value of {@code GRIDPLAY_DATA_DIR}. */
    Path folder() throws IOException {
        if (folder == null) {
            folder = Files.createTempDirectory(Path.of("target"), "packaged-").toAbsolutePath();
        }
        return folder;
    }

    /** PostgreSQL's main process, while it runs. */
    ProcessHandle postmaster() throws IOException {
        String pid = Files.readAllLines(databaseFolder().resolve("data/postmaster.pid"))
                .get(0);
        return ProcessHandle.of(Long.parseLong(pid)).orElseThrow();
    }

    /** As {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    Path databaseFolder() {
        return folder.resolve("postgresql");
    }

    /** By the file that the service leaves for psql. */
    PGSimpleDataSource database() throws IOException {
        Map<String, String> variables = Pattern.compile("(\\w+)=(\\S+)")
                .matcher(Files.readString(databaseFolder().resolve("connection.env")))
                .results()
                .collect(Collectors.toMap(found -> found.group(1), found -> found.group(2)));
        PGSimpleDataSource database = new PGSimpleDataSource();
        database.setUrl("jdbc:postgresql://127.0.0.1:" + variables.get("PGPORT") + "/" + variables.get("PGDATABASE"));
        database.setUser(variables.get("PGUSER"));
        database.setPassword(variables.get("PGPASSWORD"));
        return database;
    }

    /** Keeps only the logs. */
    @Override
    public void afterAll(ExtensionContext context) throws IOException {
        stop();
        if (folder != null) {
            FileUtils.deleteDirectory(databaseFolder().toFile());
        }
    }

    /** As SIGTERM does. */
    void stop() {
        if (process != null) {
            process.destroy();
            assertThat(process.onExit()).succeedsWithin(START_TIME);
        }
    }
}

package io.gridplay.packaged;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.restassured.RestAssured;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.postgresql.ds.PGSimpleDataSource;

/** The packaged service on its embedded database, run as the README says. Requests go to the one that started last. */
final class PackagedService implements AfterAllCallback {
    private static final Pattern LISTENING = Pattern.compile("Listening on: http://127.0.0.1:(\\d+)");
    private static final Duration START_TIME = Duration.ofMinutes(3);

    private Path folder;
    private Process process;

    /** Stops the service if it runs, and starts it on the same data. */
    void start(Map<String, String> settings) throws IOException {
        stop();
        if (folder == null) {
            folder = Files.createTempDirectory(Path.of("target"), "packaged-");
        }
        Path log = Files.createTempFile(folder, "service-", ".log");
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/quarkus-app/quarkus-run.jar");
        java.environment().keySet().removeIf(name -> name.startsWith("QUARKUS_") || name.startsWith("GRIDPLAY_"));
        java.environment()
                .putAll(Map.of(
                        "GRIDPLAY_DATA_DIR",
                        folder.toString(),
                        "QUARKUS_HTTP_HOST",
                        "127.0.0.1",
                        "QUARKUS_HTTP_PORT",
                        "0"));
        java.environment().putAll(settings);
        process = java.redirectErrorStream(true).redirectOutput(log.toFile()).start();

        await().atMost(START_TIME)
                .until(() -> !process.isAlive()
                        || LISTENING.matcher(Files.readString(log)).find());
        Matcher listening = LISTENING.matcher(Files.readString(log));
        assertThat(listening.find())
                .as("The service starts:%n%s", Files.readString(log))
                .isTrue();
        RestAssured.port = Integer.parseInt(listening.group(1));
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
        if (Files.notExists(databaseFolder())) {
            return;
        }
        try (Stream<Path> files = Files.walk(databaseFolder())) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private void stop() {
        if (process != null) {
            process.destroy();
            assertThat(process.onExit()).succeedsWithin(START_TIME);
        }
    }
}

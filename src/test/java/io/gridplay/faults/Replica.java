package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Ports;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The packaged service, as a process that keeps its port and its log through restarts. */
final class Replica extends CheckedServer {
    private final Path log;
    private Map<String, String> settings = Map.of();
    private Process process;

    Replica(Path log) throws IOException {
        super(Ports.free());
        this.log = log;
    }

    /** Does not wait for it to be ready. */
    void launch(Map<String, String> newSettings) throws IOException {
        settings = newSettings;
        ProcessBuilder java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-Xmx256m",
                "-XX:+ExitOnOutOfMemoryError",
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-jar",
                "target/quarkus-app/quarkus-run.jar");
        java.environment().putAll(Callers.SETTINGS);
        java.environment().putAll(settings);
        java.environment().put("QUARKUS_HTTP_HOST", Server.HOST);
        java.environment().put("QUARKUS_HTTP_PORT", Integer.toString(port));
        process = Programs.serve(java, log);
    }

    void startAgain() throws IOException {
        launch(settings);
        awaitReady();
    }

    void awaitReady() {
        await("a ready replica")
                .failFast(() -> assertThat(process.isAlive())
                        .as("The replica of %s runs", log)
                        .isTrue())
                .ignoreExceptionsInstanceOf(UncheckedIOException.class)
                .until(this::isReady);
    }

    boolean isReady() {
        return send(Request.get("/q/health/ready")).status() == 200;
    }

    boolean isLive() {
        return send(Request.get("/q/health/live")).status() == 200;
    }

    void signal(String name) throws Exception {
        Programs.signal(name, Programs.family(process));
    }

    void awaitExit() throws InterruptedException {
        Programs.awaitExit(process);
    }

    void kill() throws InterruptedException {
        if (process != null) {
            Programs.awaitExit(process.destroyForcibly());
        }
    }

    String log() throws IOException {
        return Files.readString(log);
    }
}

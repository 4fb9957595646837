package io.gridplay.db.embedded;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.HexFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs PostgreSQL in a private folder, with every default that the library relaxes for tests made safe again. */
@Singleton
class EmbeddedDatabase {
    static final String USER = "postgres";
    static final String PASSWORD = randomPassword();

    private static final List<String> BINARIES = List.of(
            "postgres-linux-x86_64.txz",
            "postgres-linux-arm_64.txz",
            "postgres-darwin-x86_64.txz",
            "postgres-darwin-arm_64.txz",
            "postgres-windows-x86_64.txz");

    private static volatile boolean booted;
    private static @Nullable EmbeddedPostgres running;

    /** Starts it unless it runs, and gives its JDBC URL. */
    static synchronized String start(Path folder) {
        if (running == null) {
            checkBundled();
            try {
                running = launch(DataFolder.open(folder));
            } catch (IOException | RuntimeException e) {
                throw new IllegalStateException(explain(e, folder), e);
            }
        }
        return "jdbc:postgresql://127.0.0.1:" + running.getPort() + "/postgres";
    }

    /** After every other observer, which may still need the database. */
    void stopLast(@Observes @Priority(Integer.MAX_VALUE) ShutdownEvent event) {
        stop();
    }

    private static synchronized void stop() {
        if (running != null) {
            try {
                running.close();
                running = null;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    private static EmbeddedPostgres launch(DataFolder folder) throws IOException {
        EmbeddedPostgres postgres = EmbeddedPostgres.builder()
                .setOverrideWorkingDirectory(folder.binaries().toFile())
                .setDataDirectory(folder.data())
                .setCleanDataDirectory(false)
                .setRegisterShutdownHook(false)
                .setDataDirectoryCustomizer(data -> folder.secure(USER, PASSWORD))
                .setConnectConfig("password", PASSWORD)
                .setLocaleConfig("locale", "C")
                .setServerConfig("fsync", "on")
                .setServerConfig("synchronous_commit", "on")
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setServerConfig("unix_socket_directories", "")
                .setPGStartupWait(Duration.ofMinutes(10))
                .start();
        folder.saveConnection(postgres.getPort(), USER, PASSWORD);
        Runtime.getRuntime().addShutdownHook(new Thread(EmbeddedDatabase::stopAfterFailedBoot));
        return postgres;
    }

    void started(@Observes @Priority(Integer.MAX_VALUE) StartupEvent event) {
        booted = true;
    }

    /** A service that booted stops the database itself, once it has answered the requests in flight. */
    private static void stopAfterFailedBoot() {
        if (!booted) {
            stop();
        }
    }

    /** The container image leaves the binaries out, so that games never land on a pod's own disk. */
    private static void checkBundled() {
        if (BINARIES.stream()
                .allMatch(name -> Thread.currentThread().getContextClassLoader().getResource(name) == null)) {
            throw new IllegalStateException("No database: this build has no embedded PostgreSQL. Set"
                    + " QUARKUS_DATASOURCE_JDBC_URL, QUARKUS_DATASOURCE_USERNAME and QUARKUS_DATASOURCE_PASSWORD.");
        }
    }

    private static String explain(Exception failure, Path folder) {
        String message = String.valueOf(failure.getMessage());
        if (message.contains("could not lock")) {
            return "Another Gridplay is using " + folder + ". Stop it, or set GRIDPLAY_DATA_DIR to another folder.";
        }
        return "The embedded PostgreSQL could not start in " + folder + ": " + message;
    }

    private static String randomPassword() {
        byte[] bytes = new byte[24];
        new SecureRandom().nextBytes(bytes);
        return HexFormat.of().formatHex(bytes);
    }
}

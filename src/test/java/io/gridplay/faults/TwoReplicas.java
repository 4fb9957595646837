package io.gridplay.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestInfo;
import org.junit.jupiter.api.TestInstance;

/** Each class of tests gets two replicas, started at once on an empty database. Their logs go to target/faults. */
@Tag("faults")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class TwoReplicas {
    /** The send buffer is about that of a connection over a real network. Loopback's own holds megabytes. */
    private static final String URL_OPTIONS = "?targetServerType=primary&sendBufferSize=43520";

    final Path logs = Programs.emptyLogFolder(getClass());

    Postgres database;
    Replica a;
    Replica b;

    /** Retries, on both replicas in turn. */
    Client client;

    /** The ports at which the replicas look for their database. */
    IntStream databasePorts() throws Exception {
        return IntStream.of(database.port);
    }

    Map<String, String> settings() throws Exception {
        return Map.of();
    }

    /** Beside those of both. */
    Map<String, String> settingsOfB() {
        return Map.of();
    }

    @BeforeAll
    void start() throws Exception {
        a = new Replica(logs.resolve("a.log"));
        b = new Replica(logs.resolve("b.log"));
        client = new Client(a, b);
        database = Postgres.empty(logs.resolve("postgresql.log"));
        startBoth(settings());
    }

    void startBoth(Map<String, String> settings) throws Exception {
        String hosts =
                databasePorts().mapToObj(port -> Server.HOST + ":" + port).collect(Collectors.joining(","));
        Map<String, String> all = new HashMap<>(database.settings());
        all.put("QUARKUS_DATASOURCE_JDBC_URL", "jdbc:postgresql://" + hosts + "/" + Postgres.DATABASE + URL_OPTIONS);
        all.put("GRIDPLAY_CREATES_PER_SECOND", "0");
        all.putAll(settings);
        a.launch(Map.copyOf(all));
        all.putAll(settingsOfB());
        b.launch(all);
        awaitBothReady();
    }

    void awaitBothReady() {
        a.awaitReady();
        b.awaitReady();
    }

    @BeforeEach
    void announce(TestInfo test) {
        awaitBothReady();
        System.out.println(test.getDisplayName());
    }

    @AfterEach
    void logsHoldNoSecretAndNoFault() throws Exception {
        assertThat(CheckedServer.SECRETS).isNotEmpty();
        for (Replica replica : List.of(a, b)) {
            assertThat(replica.log())
                    .contains("Listening on")
                    .doesNotContain(CheckedServer.SECRETS)
                    .doesNotContain(" ERROR ");
        }
        // The log's primary key stops most stale writes too, and a retry would hide that it had to.
        assertThat(Files.readAllLines(logs.resolve("postgresql.log")))
                .filteredOn(line -> line.contains("violates unique constraint") || line.contains("deadlock"))
                .isEmpty();
    }

    @AfterAll
    void stop() throws Exception {
        a.kill();
        b.kill();
        database.remove();
    }

    /** Prints a time for the record. No test asserts on it. */
    static void printTime(String what, long startNanos) {
        System.out.printf("%s: %.2f s%n", what, (System.nanoTime() - startNanos) / 1e9);
    }
}

package io.gridplay.db.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.testing.Sql;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

/** Starts on what a power cut, a full disk or a kill leaves in the folder. The tests share one, and its one row. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SupervisorTest {
    private static final String PASSWORD = "ab".repeat(24);

    private static Path dataDir;
    private static Path root;
    private static Path data;
    private static Supervisor supervisor;

    @BeforeAll
    static void storeARow() throws IOException {
        dataDir = Files.createTempDirectory(Path.of("target"), "supervisor ");
        root = dataDir.resolve("postgresql");
        data = root.resolve("data");
        start().column("select lo_from_bytea(7, 'a game')");
        supervisor.stop();
    }

    @AfterEach
    void stop() {
        supervisor.stop();
    }

    @AfterAll
    static void deleteFolder() throws IOException {
        FileUtils.deleteDirectory(dataDir.toFile());
    }

    /** The last is the number of a process that lives, and is not PostgreSQL. */
    @ParameterizedTest
    @ValueSource(strings = {"", "\0\0\0\0", "ÿ\n", "PID\n"})
    void aStaleLockFileIsNoObstacle(String content) throws IOException {
        String pid =
                Long.toString(ProcessHandle.current().parent().orElseThrow().pid());
        Files.writeString(data.resolve("postmaster.pid"), content.replace("PID", pid));

        assertStartsWithItsRow();
    }

    @Test
    void filesThatWereCutShortAreWrittenAgain() throws IOException {
        try (Stream<Path> files = Files.walk(root.resolve("binaries"))) {
            Files.writeString(
                    files.filter(file -> file.getFileName().toString().matches("pg_ctl(\\.exe)?"))
                            .findAny()
                            .orElseThrow(),
                    "");
        }
        Files.writeString(data.resolve("pg_hba.conf"), "");
        Files.writeString(data.resolve(DataFolder.PASSWORD_FILE), "");

        assertStartsWithItsRow();
    }

    @Test
    void dataThatHasAnotherPasswordGetsOurs() throws IOException {
        start(freePort(), "cd".repeat(24)).column("select 1");
        supervisor.stop();

        assertStartsWithItsRow();
        assertThat(DataFolder.storedPassword(dataDir.toString())).contains(PASSWORD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PG_VERSION", "postgresql.conf", "global/pg_control"})
    void damagedDataIsRefusedWithPostgreSqlsReasonAndLeftAlone(String file) throws IOException {
        Path away = Files.move(data.resolve(file), root.resolve("away"));
        try {
            assertThatThrownBy(SupervisorTest::start)
                    .isInstanceOf(StartFailure.class)
                    .message()
                    .containsAnyOf(file, "not a database cluster directory");
        } finally {
            Files.move(away, data.resolve(file));
        }

        assertStartsWithItsRow();
    }

    @Test
    void aPortThatIsTakenIsNamed() throws IOException {
        try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> start(taken.getLocalPort(), PASSWORD)).hasMessageContaining("could not bind");
        }
    }

    @Test
    void aFirstStartThatBrokeOffIsDoneAgain() throws IOException {
        Path games = Files.move(data, dataDir.resolve("games"));
        try {
            Files.delete(root.resolve("connection.env"));
            Files.createDirectories(root.resolve("initdb-1/data/base"));
            Files.createDirectories(data.resolve("base/1"));
            Files.writeString(data.resolve("postgresql.conf"), "");

            assertThat(start().column("select 'up'")).containsExactly("up");

            assertThat(root)
                    .isDirectoryNotContaining("glob:**initdb-*")
                    .isDirectoryRecursivelyContaining("glob:**unfinished-*/data/postgresql.conf");
        } finally {
            supervisor.stop();
            FileUtils.deleteDirectory(data.toFile());
            Files.move(games, data);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkToADiskThatIsAwayIsNotReplacedByAnEmptyDatabase() throws IOException {
        Path games = Files.move(data, dataDir.resolve("games"));
        try {
            Files.createSymbolicLink(data, Path.of("unplugged"));

            assertThatThrownBy(SupervisorTest::start).isInstanceOf(StartFailure.class);

            assertThat(data).isSymbolicLink();
        } finally {
            supervisor.stop();
            FileUtils.forceDelete(data.toFile());
            Files.move(games, data);
        }
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aNameThatAShellWouldExpandIsRefused() {
        assertThatThrownBy(new Supervisor(dataDir + "/$games", 1, PASSWORD)::start)
                .hasMessageContaining("must not hold $");
    }

    private static void assertStartsWithItsRow() throws IOException {
        assertThat(start().value("select encode(lo_get(7), 'escape')")).isEqualTo("a game");
    }

    private static Sql start() throws IOException {
        return start(freePort(), PASSWORD);
    }

    private static Sql start(int port, String password) {
        supervisor = new Supervisor(dataDir.toString(), port, password);
        supervisor.start();
        PGSimpleDataSource database = new PGSimpleDataSource();
        database.setUrl("jdbc:postgresql://127.0.0.1:" + port + "/postgres");
        database.setUser(Cluster.USER);
        database.setPassword(password);
        return new Sql(database);
    }

    private static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }
}

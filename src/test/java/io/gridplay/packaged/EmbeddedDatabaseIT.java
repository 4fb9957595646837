package io.gridplay.packaged;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The embedded database heals, or the service says why it cannot. */
class EmbeddedDatabaseIT {
    static final Duration PATIENCE = Duration.ofMinutes(1);

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @Test
    void itComesBackAfterAKillAsSoonAsItCanRun() throws IOException {
        SERVICE.start(Map.of());
        Game game = Game.any(Game.TICTACTOE);
        Reply confirmed = game.step(0).key("k").send().expect(200);
        Path settings = data().resolve("postgresql.auto.conf");
        String intact = Files.readString(settings);

        Files.writeString(settings, "shared_buffers = lots\n", APPEND);
        SERVICE.postmaster().destroyForcibly();
        try {
            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(SERVICE.log()).contains("cannot start yet", "shared_buffers"));
            Request.get("/q/health/ready").sendVerbatim().expect(503);
        } finally {
            Files.writeString(settings, intact);
        }

        await().atMost(PATIENCE)
                .until(() -> game.step(1).key("l").sendVerbatim().status() == 200);
        game.get("?version=" + confirmed.number("version")).send().expect(200);
        SERVICE.stop();
        assertThat(data().resolve("postmaster.pid")).doesNotExist();
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLongRecoverySaysThatItIsOneAndEndsOnSigterm() throws IOException {
        SERVICE.start(Map.of());
        ProcessHandle postmaster = SERVICE.postmaster();
        SERVICE.kill();
        postmaster.destroyForcibly();
        Path settings = data().resolve("postgresql.auto.conf");
        String intact = Files.readString(settings);
        // Recovery then waits for this command.
        Files.writeString(settings, "restore_command = 'sleep 600'\n", APPEND);
        Path signal = Files.createFile(data().resolve("recovery.signal"));
        try {
            SERVICE.launch(Map.of("QUARKUS_LOG_CONSOLE_JSON_ENABLED", "true"));
            await().atMost(PATIENCE)
                    .untilAsserted(() -> assertThat(SERVICE.log()).contains("recovering from a crash"));

            SERVICE.stop();

            assertThat(data().resolve("postmaster.pid")).doesNotExist();
            assertThat(SERVICE.log().lines()).allMatch(line -> line.startsWith("{"), "is JSON");
        } finally {
            Files.delete(signal);
            Files.writeString(settings, intact);
        }
    }

    @Test
    void aSecondGridplayLeavesTheFirstsDatabaseAlone() throws IOException {
        SERVICE.start(Map.of());
        ProcessHandle postmaster = SERVICE.postmaster();

        String output = new PackagedService()
                .failToStart(Map.of("GRIDPLAY_DATA_DIR", SERVICE.folder().toString()));

        assertThat(output).contains("Another Gridplay is using it");
        assertThat(postmaster.isAlive()).isTrue();
    }

    @Test
    void theConnectionFileIsTheSameInEveryLocale() throws IOException {
        SERVICE.start(Map.of("JDK_JAVA_OPTIONS", "-Duser.language=ar -Duser.country=EG"));

        assertThat(SERVICE.databaseFolder().resolve("connection.env")).content().containsPattern("PGPORT=[0-9]+ ");
        assertThat(new Sql(SERVICE.database()).column("select 'up'")).containsExactly("up");
    }

    @Test
    void aUrlThatIsNotJdbcsIsExplainedWithoutItsPassword() throws IOException {
        assertThat(SERVICE.failToStart(
                        Map.of("QUARKUS_DATASOURCE_JDBC_URL", "postgresql://me:hunter2@127.0.0.1/games")))
                .contains("must start with jdbc:postgresql:")
                .doesNotContain("hunter2");
    }

    private static Path data() {
        return SERVICE.databaseFolder().resolve("data");
    }
}

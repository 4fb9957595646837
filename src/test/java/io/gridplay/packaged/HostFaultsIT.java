package io.gridplay.packaged;

import static io.gridplay.packaged.EmbeddedDatabaseIT.PATIENCE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Game;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The embedded database on a machine that is in its way. Each service runs as root of namespaces of its own. */
@Tag("faults")
class HostFaultsIT {
    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @Test
    void aFullDiskIsNamedAndOutlived() throws IOException {
        SERVICE.start(Map.of(), after("mount -t tmpfs -o size=160m disk \"$GRIDPLAY_DATA_DIR\""));
        Game game = Game.any(Game.TICTACTOE);
        game.step(0).send().expect(200);
        Path disk = Path.of("/proc/" + SERVICE.pid() + "/root" + SERVICE.folder());
        long postmaster = Long.parseLong(Files.readAllLines(disk.resolve("postgresql/data/postmaster.pid"))
                .get(0));

        // The link keeps the lock file's block in use, so that the next one finds no room.
        Files.createLink(disk.resolve("link"), disk.resolve("postgresql/data/postmaster.pid"));
        fill(disk.resolve("filler"));
        ProcessHandle.of(postmaster).orElseThrow().destroyForcibly();

        await().atMost(PATIENCE).untilAsserted(() -> assertThat(SERVICE.log()).contains("No space left on device"));
        Files.delete(disk.resolve("filler"));
        await().atMost(PATIENCE)
                .until(() -> game.step(1).key("k").sendVerbatim().status() == 200);
    }

    /** The disk runs out first under the programs, then under the data. The third start has room. */
    @Test
    void aFirstStartThatRanOutOfDiskStartsOnceThereIsRoom() throws IOException {
        SERVICE.start(Map.of(), after("""
                mount -t tmpfs -o size=20m disk "$GRIDPLAY_DATA_DIR"
                "$@" || mount -o remount,size=80m "$GRIDPLAY_DATA_DIR"
                echo second start
                "$@" || mount -o remount,size=160m "$GRIDPLAY_DATA_DIR"
                """));

        assertThat(SERVICE.log()).containsSubsequence("No space left", "second start", "No space left");
        Game.any(Game.TICTACTOE).step(0).send().expect(200);
    }

    @Test
    void aFolderThatRunsNoProgramsIsNamed() throws IOException {
        assertThat(SERVICE.failToStart(Map.of(), after("mount -t tmpfs -o noexec disk \"$GRIDPLAY_DATA_DIR\"")))
                .contains("mounted noexec");
    }

    @Test
    void aReadOnlyTempFolderIsNamed() throws IOException {
        assertThat(SERVICE.failToStart(Map.of(), after("""
                        mkdir "$GRIDPLAY_DATA_DIR/temp"
                        mount -t tmpfs -o ro temp "$GRIDPLAY_DATA_DIR/temp"
                        export JDK_JAVA_OPTIONS="-Djava.io.tmpdir='$GRIDPLAY_DATA_DIR/temp'"
                        """))).contains("needs a temp folder", "Read-only file system");
    }

    @Test
    void aNameThatTheLocaleCannotSpellIsExplained() throws IOException {
        assertThat(SERVICE.failToStart(
                        Map.of("LC_ALL", "C"), after("GRIDPLAY_DATA_DIR=$GRIDPLAY_DATA_DIR/$(printf '\\303\\251')")))
                .contains("LC_ALL=C.UTF-8");
    }

    @Test
    void rootWithoutUnshareIsToldToBeAnotherUser() throws IOException {
        assertThat(SERVICE.failToStart(Map.of(), after("PATH=/nowhere"))).contains("Run Gridplay as another user");
    }

    /** A terminal sends Ctrl-C to a whole process group. SIGTERM stands in, since background jobs ignore SIGINT. */
    @Test
    void theDatabaseOutlastsASignalToTheWholeGroup() throws IOException, InterruptedException {
        SERVICE.start(Map.of("QUARKUS_SHUTDOWN_DELAY", "5s"), "setsid");
        Game game = Game.any(Game.TICTACTOE);
        ProcessHandle postmaster = SERVICE.postmaster();

        assertThat(new ProcessBuilder("sh", "-c", "kill -TERM -" + SERVICE.pid())
                        .start()
                        .waitFor())
                .isZero();

        game.step(0).sendVerbatim().expect(200);
        assertThat(SERVICE.postmaster()).isEqualTo(postmaster);
        SERVICE.stop();
        assertThat(SERVICE.log()).doesNotContain("PostgreSQL has stopped");
    }

    /** A launcher that runs the script first. Its mounts are seen by the service alone, and end with it. */
    private static String[] after(String script) {
        return new String[] {"unshare", "--map-root-user", "--mount", "sh", "-ec", script + "\nexec \"$@\"", "sh"};
    }

    private static void fill(Path file) throws IOException {
        try (OutputStream filler = Files.newOutputStream(file)) {
            byte[] block = new byte[1 << 20];
            assertThatThrownBy(() -> {
                        for (int i = 0; i < 200; i++) {
                            filler.write(block);
                        }
                    })
                    .isInstanceOf(IOException.class);
        }
    }
}

package io.gridplay.db.embedded;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.logging.Logger;

/**
 * Starts and stops the PostgreSQL server. It goes through pg_ctl, which keeps the terminal's Ctrl-C from the server
 * while Gridplay finishes its requests, and on Windows drops an administrator's rights.
 */
final class Server {
    private static final Logger LOG = Logger.getLogger(Server.class);

    /** A server in single-user mode writes its number as a negative one. */
    private static final Pattern PID = Pattern.compile("-?(\\d{1,10})\\R");

    /** These win over postgresql.conf. Errors of statements stay out of the output, since they can quote users' data. */
    private static final List<String> SETTINGS = List.of(
            "fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "timezone=UTC",
            "lc_messages=C",
            "logging_collector=off",
            "log_destination=stderr",
            "log_line_prefix=",
            "log_checkpoints=off",
            "log_min_messages=log",
            "log_min_error_statement=panic");

    private final Path data;
    private final Binaries binaries;
    private final String options;

    Server(Path data, Binaries binaries, Platform platform, int port) {
        this.data = data;
        this.binaries = binaries;
        options = "-p " + port + " -c wal_sync_method=" + platform.walSyncMethod() + " -c "
                + String.join(" -c ", SETTINGS);
    }

    /**
     * Runs the server until it dies, and gives its last words. An interrupt shuts it down.
     *
     * @throws IOException if it does not start
     */
    String run(Runnable whenReady) throws IOException, InterruptedException {
        clearPredecessor();
        // pg_ctl gives up as soon as the server exits, so only a recovery can take this long.
        Program server =
                binaries.start("pg_ctl", "start", "--silent", "--timeout=86400", "-D", data.toString(), "-o", options);
        try {
            server.awaitSuccess();
            server.markServing();
            whenReady.run();
            server.awaitEnd();
            return server.lastLines();
        } catch (InterruptedException e) {
            shutDown(server);
            throw e;
        }
    }

    /** PostgreSQL outlives a Gridplay that was killed, and its lock file outlives a PostgreSQL that was. */
    void clearPredecessor() throws IOException, InterruptedException {
        Path lockFile = data.resolve("postmaster.pid");
        Matcher pid = PID.matcher(DataFolder.read(lockFile));
        if (pid.lookingAt()
                && ProcessHandle.of(Long.parseLong(pid.group(1)))
                        .filter(binaries::areRunBy)
                        .isPresent()) {
            stop();
        } else {
            // PostgreSQL would refuse an empty file, and a number that another program has had since a reboot. Its
            // shared memory still keeps a second server off the data.
            Files.deleteIfExists(lockFile);
        }
    }

    /** A server that has only just been launched has no lock file yet for pg_ctl to find it by, hence the retries. */
    private void shutDown(Program server) throws InterruptedException {
        long giveUp = System.nanoTime() + Duration.ofSeconds(10).toNanos();
        do {
            try {
                stop();
                return;
            } catch (IOException e) {
                LOG.debug("PostgreSQL did not stop", e);
            }
        } while (!server.endsWithin(Duration.ofMillis(200)) && System.nanoTime() - giveUp < 0);
    }

    private void stop() throws IOException, InterruptedException {
        binaries.start("pg_ctl", "stop", "--silent", "--mode=fast", "--timeout=30", "-D", data.toString())
                .awaitSuccess();
    }
}

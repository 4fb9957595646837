package io.gridplay.db.embedded;

import java.io.IOException;
import java.nio.file.FileSystemException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.jboss.logging.Logger;

/** The thread that starts the embedded PostgreSQL, and starts it again on the same port whenever it dies. */
final class Supervisor {
    private static final Logger LOG = Logger.getLogger(Supervisor.class);
    private static final Duration RETRY_DELAY = Duration.ofSeconds(1);
    private static final Duration LOG_INTERVAL = Duration.ofSeconds(30);

    private final String dataDir;
    private final int port;
    private final String password;
    private final Thread thread = new Thread(this::supervise, "gridplay-postgres");
    private final CompletableFuture<Boolean> firstStart = new CompletableFuture<>();
    private long nextComplaint = System.nanoTime();

    Supervisor(String dataDir, int port, String password) {
        this.dataDir = dataDir;
        this.port = port;
        this.password = password;
        thread.setDaemon(true);
    }

    /** Returns when the database takes connections. A first start that fails is not tried again. */
    void start() {
        thread.start();
        try {
            firstStart.join();
        } catch (CompletionException e) {
            stop();
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    void stop() {
        thread.interrupt();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void supervise() {
        Platform platform = Platform.current();
        try (DataFolder folder = new DataFolder(dataDir)) {
            // First, since a build without PostgreSQL has no use for a folder, and may be unable to make one.
            Binaries.archiveFor(platform);
            folder.open();
            Binaries binaries = Binaries.install(platform, folder.binaries());
            Server server = new Server(folder.data(), binaries, platform, port);
            server.clearPredecessor();
            new Cluster(folder, binaries, platform).prepare(port, password);
            reportDeath(server.run(() -> firstStart.complete(true)));
            keepRestarting(server);
        } catch (InterruptedException e) {
            firstStart.completeExceptionally(new StartFailure("Gridplay was stopped before its database was ready."));
        } catch (IOException e) {
            firstStart.completeExceptionally(
                    new StartFailure("The embedded PostgreSQL could not start in " + dataDir + ": " + reason(e)));
        } catch (RuntimeException | Error e) {
            if (!firstStart.completeExceptionally(e)) {
                LOG.error("The embedded PostgreSQL is no longer watched over", e);
            }
        }
    }

    private void keepRestarting(Server server) throws InterruptedException {
        while (true) {
            Thread.sleep(RETRY_DELAY.toMillis());
            try {
                reportDeath(server.run(() -> LOG.info("The embedded PostgreSQL is running again")));
            } catch (IOException e) {
                reportFailedRestart(e);
            }
        }
    }

    private void reportDeath(String lastWords) {
        LOG.error("The embedded PostgreSQL has stopped, and will be started again. "
                + (lastWords.isEmpty() ? "It gave no reason, as when it is killed." : "It said:\n" + lastWords));
        nextComplaint = System.nanoTime();
    }

    private void reportFailedRestart(IOException failure) {
        if (System.nanoTime() - nextComplaint >= 0) {
            nextComplaint = System.nanoTime() + LOG_INTERVAL.toNanos();
            LOG.error("The embedded PostgreSQL cannot start yet, and is tried every second: " + reason(failure));
        }
    }

    /** Such as AccessDeniedException, whose message is only the file's name. */
    private static String reason(IOException failure) {
        return failure instanceof FileSystemException refusal && refusal.getReason() == null
                ? failure.toString()
                : String.valueOf(failure.getMessage());
    }
}

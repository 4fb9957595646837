package io.gridplay.db;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jboss.logging.Logger;
import org.postgresql.PGConnection;
import org.postgresql.PGNotification;

/**
 * Tells all replicas which games or players have changed, by PostgreSQL's LISTEN and NOTIFY. A notice follows its commit and may
 * be lost: NOTIFY holds a global lock until its transaction ends, so inside the commits it would make those of all
 * replicas wait for each other's disk and standby. By itself it writes no data and waits for neither.
 */
@Singleton
@Startup
public class ChangeNotices {
    private static final Logger LOG = Logger.getLogger(ChangeNotices.class);
    private static final int SILENCE_MILLIS = 2000;
    private static final int RETRY_MILLIS = 250;

    /** Under load, the notices of this long go out together. */
    private static final Pace PACE = new Pace(1, 1, Duration.ofMillis(5));

    private final List<Consumer<UUID>> listeners = new CopyOnWriteArrayList<>();
    private final Batcher<UUID, UUID> announcer;
    private final DirectConnections connections;
    private final Failures failures;
    private final Thread thread;

    ChangeNotices(DirectConnections connections, Failures failures, Threads threads) {
        this.connections = connections;
        this.failures = failures;
        announcer = threads.batcher("notices", PACE, ChangeNotices::announceAll);
        thread = Workers.daemon("listener", this::keepListening);
        thread.start();
    }

    public void add(Consumer<UUID> listener) {
        listeners.add(listener);
    }

    public void announce(UUID id) {
        announcer.submitAndForget(id);
    }

    private static List<UUID> announceAll(Connection connection, List<UUID> ids) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement("select pg_notify('gridplay', ?)")) {
            statement.setString(1, ids.stream().distinct().map(UUID::toString).collect(Collectors.joining(",")));
            statement.execute();
            return ids;
        }
    }

    private void keepListening() {
        try {
            while (true) {
                listenUntilFailure();
                Thread.sleep(RETRY_MILLIS);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private void listenUntilFailure() {
        try (Connection connection = connections.openForListening();
                Statement statement = connection.createStatement()) {
            statement.execute("listen gridplay");
            while (!Thread.currentThread().isInterrupted()) {
                PGNotification[] notices = connection.unwrap(PGConnection.class).getNotifications(SILENCE_MILLIS);
                if (notices.length == 0) {
                    // Silence may be a dead connection.
                    statement.execute("select 1");
                }
                for (PGNotification notice : notices) {
                    deliver(notice.getParameter());
                }
            }
        } catch (SQLException failure) {
            if (!Thread.currentThread().isInterrupted()) {
                failures.noteOutage(failure);
            }
        }
    }

    /** Anyone who can connect may send a notice, so one that cannot be read must not end the listening. */
    private void deliver(String ids) {
        try {
            for (String text : ids.split(",", -1)) {
                UUID id = UUID.fromString(text);
                listeners.forEach(listener -> listener.accept(id));
            }
        } catch (RuntimeException failure) {
            LOG.debug("A notice was dropped", failure);
        }
    }

    void stop(@Observes ShutdownEvent event) {
        thread.interrupt();
    }
}

package io.gridplay.store;

import io.gridplay.ServiceSettings;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.engine.Refusal;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.scheduler.Scheduled;
import io.quarkus.scheduler.Scheduler;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.UUID;
import org.jboss.logging.Logger;

/**
 * Deletes games that have been idle for longer than {@code GRIDPLAY_RETENTION}, if it is set. It walks the primary
 * key, since an index on the time of the last change would slow every move. Replicas skip each other's rows.
 */
@Singleton
class Retention {
    private static final Logger LOG = Logger.getLogger(Retention.class);
    private static final Duration LONGEST_PAUSE = Duration.ofHours(1);

    /** The games of one step may have long logs. */
    private static final Duration TIME_TO_DELETE = Duration.ofMinutes(1);

    private static final String NEXT_STEP = """
            select id, (select true from game g
                        where g.id = step.id and g.changed_at < now() - ? * interval '1 millisecond'
                            and (g.keep_until is null or g.keep_until < now())
                        for update skip locked)
            from (select id from game where id > ? order by id limit 200) as step
            order by id
            """;

    private record Candidate(UUID id, boolean expired) {}

    private final Database database;
    private final GameTable games;
    private final Counter deleted;

    Retention(Database database, GameTable games, MeterRegistry meters) {
        this.database = database;
        this.games = games;
        deleted = meters.counter("gridplay.games.expired");
    }

    void schedule(@Observes StartupEvent event, ServiceSettings settings, Scheduler scheduler) {
        settings.retention()
                .map(Retention::parse)
                .ifPresent(idle -> scheduler
                        .newJob("retention")
                        .setInterval(
                                Collections.min(List.of(idle, LONGEST_PAUSE)).toString())
                        .setConcurrentExecution(Scheduled.ConcurrentExecution.SKIP)
                        .setTask(execution -> sweep(idle, scheduler))
                        .schedule());
    }

    /** Quarkus reads a bare number as seconds, so "90", meant as days, would delete nearly everything. */
    static Duration parse(String setting) {
        String text = setting.strip();
        Duration idle =
                text.matches("(?i)\\d+[smhd]|P[\\dDTHMS]+") ? DurationConverter.parseDuration(text) : Duration.ZERO;
        if (idle.isZero()) {
            throw new IllegalArgumentException(
                    "GRIDPLAY_RETENTION must be a positive time with its unit (s, m, h or d), such as 90d, not \""
                            + setting + "\"");
        }
        return idle;
    }

    private void sweep(Duration idle, Scheduler scheduler) {
        try {
            for (UUID after = new UUID(0, 0); scheduler.isRunning(); ) {
                UUID from = after;
                List<Candidate> step = database.transactionHere(() -> step(from, idle));
                if (step.isEmpty()) {
                    return;
                }
                after = step.get(step.size() - 1).id();
            }
        } catch (Refusal outage) {
            LOG.warnf("Retention will try again at its next pass: %s", outage.getMessage());
        }
    }

    private List<Candidate> step(UUID after, Duration idle) {
        List<Candidate> step = database.jdbc(connection -> Rows.query(
                connection,
                NEXT_STEP,
                row -> new Candidate(row.getObject(1, UUID.class), row.getBoolean(2)),
                idle.toMillis(),
                after));
        List<UUID> expired =
                step.stream().filter(Candidate::expired).map(Candidate::id).toList();
        if (!expired.isEmpty()) {
            database.allow(TIME_TO_DELETE);
            games.delete(expired);
            database.afterCommit(() -> deleted.increment(expired.size()));
        }
        return step;
    }
}

package io.gridplay.play;

import io.gridplay.store.Envelope;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** What an operator sees of one kind of game. */
final class GameMeters {
    private final MeterRegistry registry;
    private final String kind;
    private final Counter created;
    private final Counter misses;
    private final Counter locks;

    GameMeters(String kind, MeterRegistry registry) {
        this.registry = registry;
        this.kind = kind;
        created = registry.counter("gridplay.games.created", "kind", kind);
        misses = registry.counter("gridplay.conflicts", "kind", kind, "resolved", "retry");
        locks = registry.counter("gridplay.conflicts", "kind", kind, "resolved", "lock");
    }

    void created() {
        created.increment();
    }

    void changed(Envelope before, Envelope after) {
        if (before.finishedAt() == null && after.finishedAt() != null) {
            registry.counter("gridplay.games.finished", "kind", kind, "outcome", after.status())
                    .increment();
        }
    }

    void missed() {
        misses.increment();
    }

    void tookLock() {
        locks.increment();
    }
}

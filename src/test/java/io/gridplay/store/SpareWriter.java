package io.gridplay.store;

import io.gridplay.db.Database;
import io.gridplay.db.Threads;

/** For a test that plays several replicas in one process: no batch may hold a game twice, so each needs its own. */
public final class SpareWriter {
    private SpareWriter() {}

    public static GameWriter start(Threads threads, Database database) {
        return new GameWriter(threads, database);
    }
}

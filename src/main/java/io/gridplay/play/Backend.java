package io.gridplay.play;

import io.gridplay.db.ChangeNotices;
import io.gridplay.db.Database;
import io.gridplay.store.GameReader;
import io.gridplay.store.GameTable;
import io.gridplay.store.GameWriter;
import io.gridplay.store.Inserter;
import io.gridplay.store.LogTable;
import io.micrometer.core.instrument.MeterRegistry;
import io.opentelemetry.api.trace.Tracer;
import jakarta.inject.Singleton;

/** What the runtimes of all kinds of game share on a replica. It stays inside this package. */
@Singleton
record Backend(
        Database database,
        GameReader reader,
        GameWriter writer,
        Inserter inserter,
        GameTable table,
        LogTable log,
        ChangeNotices notices,
        Timekeeper time,
        SearchPools searches,
        MeterRegistry meters,
        Tracer tracer) {}

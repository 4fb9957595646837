package io.gridplay.store;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Batcher;
import io.gridplay.db.Column;
import io.gridplay.db.Threads;
import jakarta.inject.Singleton;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Checks many cached games in one statement, and fetches those that have changed. */
@Singleton
public class GameReader {
    record Read(UUID id, @Nullable Long cachedRev) {}

    private static final BatchStatement.Part<Read> READ = BatchStatement.Part.of(
            """
            select %s, n.place from {rows} left join game g on %s
            where (g.rev = n.rev) is not true
            """.formatted(GameColumns.SELECTED, GameColumns.withId("n.id")),
            List.of(Column.uuid("id", Read::id), Column.bigint("rev", Read::cachedRev)));

    private final Batcher<Read, RevCheck> batcher;

    GameReader(Threads threads) {
        batcher = threads.reader("reads", GameReader::readAll);
    }

    public CompletableFuture<RevCheck> read(UUID id, @Nullable Long cachedRev) {
        return batcher.submit(new Read(id, cachedRev));
    }

    static List<RevCheck> readAll(Connection connection, List<Read> reads) throws SQLException {
        return RevCheck.ofAll(connection, new BatchStatement().add(READ, reads), reads.size());
    }
}

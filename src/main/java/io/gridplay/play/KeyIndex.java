package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.gridplay.store.LogEntry;
import io.gridplay.store.LogFormat;
import io.gridplay.store.LogTable;
import io.gridplay.store.RequestKey;
import io.gridplay.store.Segment;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds out whether requests are retries. Keys are stored in the log and in no index of the database, which would cost
 * every keyed move an insert. So a replica keeps a few bytes of each key in the games that it serves, and reads the log
 * only for segments that it has not seen, or for a key that it has.
 */
final class KeyIndex {
    private static final int SHARE_OF_HEAP = 32;
    private static final int ENTRY_BYTES = 150;
    private static final long FINGERPRINT = 0xFFFF_FFFF_0000_0000L;

    /**
     * The keys in a game's first segments.
     *
     * @param lastVersion no entry in a later segment is of an earlier version
     * @param keys sorted, each the upper half of a key's id with the version of its entry in the lower
     */
    private record Known(int segments, int lastVersion, long[] keys) {
        static final Known NOTHING = new Known(0, 0, new long[0]);

        Known with(List<LogEntry> entries, int newSegments, int newLastVersion) {
            LongStream added = entries.stream()
                    .filter(entry -> entry.key() != null)
                    .mapToLong(entry -> (requireNonNull(entry.key()).id() & FINGERPRINT) | entry.version())
                    .filter(key -> Arrays.binarySearch(keys, key) < 0);
            long[] all = LongStream.concat(Arrays.stream(keys), added).toArray();
            Arrays.sort(all);
            return new Known(newSegments, newLastVersion, all);
        }

        /** Those whose entries may hold the key. */
        List<Integer> versionsOf(RequestKey key) {
            long fingerprint = key.id() & FINGERPRINT;
            int found = Arrays.binarySearch(keys, fingerprint);
            List<Integer> versions = new ArrayList<>(0);
            for (int i = found < 0 ? -found - 1 : found;
                    i < keys.length && (keys[i] & FINGERPRINT) == fingerprint;
                    i++) {
                versions.add((int) keys[i]);
            }
            return versions;
        }
    }

    private final LogTable log;

    /** Entries expire, so that keys from before a restore are forgotten. */
    private final Cache<UUID, Known> byGame = Caffeine.newBuilder()
            .maximumWeight(Runtime.getRuntime().maxMemory() / SHARE_OF_HEAP)
            .<UUID, Known>weigher((id, known) -> ENTRY_BYTES + Long.BYTES * known.keys().length)
            .expireAfterWrite(Duration.ofMinutes(10))
            .executor(Runnable::run)
            .build();

    KeyIndex(LogTable log) {
        this.log = log;
    }

    /** The entries that these keys made, by key id; null if it takes {@link #read} to tell. */
    @Nullable
    Map<Long, LogEntry> recall(Game<?> game, List<RequestKey> keys) {
        if (keys.isEmpty()) {
            return Map.of();
        }
        Known known = known(game);
        boolean noneInSegments = known.segments() == game.tail().segments()
                && keys.stream().allMatch(key -> known.versionsOf(key).isEmpty());
        return noneInSegments ? usesIn(game.tailEntries(), keys) : null;
    }

    /** The same, from the database, on this thread. */
    Map<Long, LogEntry> read(Game<?> game, List<RequestKey> keys) {
        if (keys.isEmpty()) {
            return Map.of();
        }
        List<LogEntry> entries = new ArrayList<>(game.tailEntries());
        int version = game.envelope().version();
        Known known = known(game);
        if (known.segments() != game.tail().segments()) {
            int beforeTail = entries.isEmpty() ? version : entries.get(0).version() - 1;
            known = known.with(
                    log.entries(game.id(), known.lastVersion(), version),
                    game.tail().segments(),
                    beforeTail);
            byGame.put(game.id(), known);
        }
        for (RequestKey key : keys) {
            known.versionsOf(key).forEach(used -> entries.addAll(log.entries(game.id(), used, used)));
        }
        return usesIn(entries, keys);
    }

    /** Spares reading the segments that this replica has just written. */
    void noteWritten(Game<?> before, List<Segment> segments) {
        Known known = known(before);
        if (known.segments() == before.tail().segments()) {
            for (Segment segment : segments) {
                known = known.with(
                        LogFormat.read(segment.entries(), segment.version()), known.segments() + 1, segment.version());
            }
            byGame.put(before.id(), known);
        }
    }

    private Known known(Game<?> game) {
        Known known = byGame.getIfPresent(game.id());
        return known == null || known.segments() > game.tail().segments() ? Known.NOTHING : known;
    }

    private static Map<Long, LogEntry> usesIn(List<LogEntry> entries, List<RequestKey> keys) {
        Map<Long, LogEntry> uses = new HashMap<>();
        for (LogEntry entry : entries) {
            for (RequestKey key : keys) {
                if (entry.key() != null && entry.key().id() == key.id()) {
                    uses.put(key.id(), entry);
                }
            }
        }
        return uses;
    }
}

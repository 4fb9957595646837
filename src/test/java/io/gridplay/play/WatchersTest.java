package io.gridplay.play;

import static java.util.concurrent.CompletableFuture.failedFuture;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Refusal;
import io.gridplay.nim.Nim;
import io.gridplay.store.Envelope;
import io.gridplay.store.LogTail;
import io.gridplay.store.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Changes, notices, reads and watchers interleave on a seeded schedule. Notices get lost, and reads fail or come late. */
class WatchersTest {
    private static final UUID ID = new UUID(0, 1);

    private static final class Screen implements Watchers.Watcher {
        int version;
        boolean deleted;

        @Override
        public void show(Watchers.Update update) {
            version = Math.max(version, update.version());
        }

        @Override
        public void gameDeleted() {
            deleted = true;
        }
    }

    /** Each has seen the database as it was when it started. */
    private final List<Runnable> lateReplies = new ArrayList<>();

    private final List<Screen> screens = new ArrayList<>();
    private Random random;
    private int version;
    private boolean deleted;
    private boolean reliable;

    private final Watchers<Nim.Table> watchers = new Watchers<>(
            id -> deleted ? failedFuture(Game.notFound(Nim.RULES)) : later(gameAt(version)),
            (id, rev) -> later(!deleted && Objects.equals(rev, (long) version)),
            game -> new byte[0]);

    @ParameterizedTest
    @MethodSource("seeds")
    void oneSweepBringsEveryWatcherUpToDate(int seed) {
        random = new Random(seed);
        for (int step = 0; step < 40; step++) {
            switch (random.nextInt(6)) {
                case 0 -> version++;
                case 1 -> watchers.changed(ID);
                case 2 -> watch(Math.max(0, version - random.nextInt(2)));
                case 3 -> watchers.sweep();
                default -> {
                    if (!lateReplies.isEmpty()) {
                        lateReplies.remove(random.nextInt(lateReplies.size())).run();
                    }
                }
            }
        }
        watch(version);

        sweepQuietly();
        assertThat(screens).allMatch(screen -> screen.version == version && !screen.deleted);
        deleted = true;
        sweepQuietly();
        assertThat(screens).allMatch(screen -> screen.deleted);
    }

    static IntStream seeds() {
        return IntStream.range(0, 200);
    }

    private void watch(int seen) {
        Screen screen = new Screen();
        screen.version = seen;
        screens.add(screen);
        watchers.add(gameAt(seen), screen);
    }

    private void sweepQuietly() {
        drain();
        reliable = true;
        watchers.sweep();
        drain();
    }

    private void drain() {
        while (!lateReplies.isEmpty()) {
            lateReplies.remove(0).run();
        }
    }

    private <T> CompletableFuture<T> later(T value) {
        CompletableFuture<T> reply = new CompletableFuture<>();
        boolean fails = !reliable && random.nextInt(4) == 0;
        lateReplies.add(fails ? () -> reply.completeExceptionally(Refusal.overloaded()) : () -> reply.complete(value));
        return reply;
    }

    private static Game<Nim.Table> gameAt(int version) {
        Origin origin = new Origin(ID, "nim", Instant.EPOCH, null, null, null, null);
        Envelope envelope = new Envelope(origin, List.of(ID), version, 0, "playing", Instant.EPOCH, null, null, null);
        return new Game<>(Nim.RULES, envelope, Nim.Table.of(1, 0), version, LogTail.EMPTY, null);
    }
}

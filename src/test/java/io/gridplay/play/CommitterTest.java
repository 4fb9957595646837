package io.gridplay.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.db.Share;
import io.gridplay.db.Threads;
import io.gridplay.engine.Effort;
import io.gridplay.store.SpareWriter;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several runtimes on one database stand for replicas: each has caches of its own, which the others make stale. */
@QuarkusTest
class CommitterTest {
    private final UUID player = UUID.randomUUID();
    private final Actor actor = new Actor(Actor.Role.PLAYER, player, null, () -> new Share("test", player));

    @Inject
    Backend backend;

    @Inject
    Threads threads;

    /** Long enough for many segments and a checkpoint, with a state that is written at each move or only seldom. */
    @ParameterizedTest
    @CsvSource({"1,0", "2,0", "3,5000", "4,5000"})
    void racingMovesAndRetriesEachTakeEffectOnce(int seed, int padding) {
        Random random = new Random(seed);
        Counter kind = new Counter(padding);
        List<Games<Long, Long>> replicas = new ArrayList<>(List.of(replica(kind), replica(kind), replica(kind)));
        UUID id = create(replicas.get(0));
        Map<Integer, Game<Long>> firstReplies = new HashMap<>();
        int keys = 0;
        while (keys < 1100) {
            if (random.nextInt(10) == 0) {
                replicas.set(random.nextInt(replicas.size()), replica(kind));
            }
            List<Map.Entry<Integer, CompletableFuture<Game<Long>>>> burst = new ArrayList<>();
            for (int i = random.nextInt(30); i >= 0; i--) {
                int key = keys > 0 && random.nextInt(4) == 0
                        ? keys - 1 - random.nextInt(1 + random.nextInt(keys))
                        : keys++;
                Games<Long, Long> replica = replicas.get(random.nextInt(replicas.size()));
                burst.add(Map.entry(key, replica.play(id, keyed(key), new Counter.Add(amountOf(key)))));
            }
            burst.forEach(sent -> {
                Game<Long> reply = sent.getValue().join();
                assertSameVersion(reply, firstReplies.computeIfAbsent(sent.getKey(), key -> reply));
            });
        }

        Games<Long, Long> cold = replica(kind);
        Game<Long> end = cold.current(id).join();
        assertThat(end.state())
                .isEqualTo(IntStream.range(0, keys)
                        .mapToLong(CommitterTest::amountOf)
                        .sum());
        assertThat(end.envelope().version())
                .isEqualTo(IntStream.range(0, keys)
                        .filter(key -> amountOf(key) > 0)
                        .count());
        for (int key = 0; key < keys; key += 13) {
            Game<Long> first = firstReplies.get(key);
            assertSameVersion(
                    cold.history().at(end, first.envelope().version(), actor).join(), first);
        }
    }

    @Test
    void aLargeStateIsWrittenOnlyWithASegment() {
        Games<Long, Long> games = replica(new Counter(5000));
        UUID id = create(games);

        games.play(id, Caller.of(actor), new Counter.Add(5)).join();

        assertThat(ByteBuffer.wrap(backend.table().read(id).state()).getLong()).isZero();
        assertThat(replica(new Counter(5000)).current(id).join().state()).isEqualTo(5);
    }

    @Test
    void aSearchThatKeepsMeetingAChangedGameGivesUp() {
        Games<Long, Long> games = replica(new Counter(0));
        Games<Long, Long> rival = replica(new Counter(0));
        UUID id = create(games);
        AtomicInteger searches = new AtomicInteger();
        Runnable overtake = () -> {
            if (searches.incrementAndGet() < 100) {
                rival.play(id, Caller.of(actor), new Counter.Add(1)).join();
            }
        };

        assertThatThrownBy(games.play(id, Caller.of(actor), new Counter.Add(1000, Effort.SEARCH, overtake))::join)
                .hasMessageContaining("kept changing");
        assertThat(games.current(id).join().state()).isEqualTo(searches.get()).isLessThan(10);
    }

    @Test
    void gameLogicStaysOffTheThreadsThatBatch() {
        Games<Long, Long> games = replica(new Counter(0));
        UUID id = create(replica(new Counter(0)));
        Set<String> deciders = ConcurrentHashMap.newKeySet();
        Counter.Add add = new Counter.Add(
                1, Effort.LIGHT, () -> deciders.add(Thread.currentThread().getName()));

        Stream.generate(() -> games.play(id, Caller.of(actor), add))
                .limit(200)
                .toList()
                .forEach(CompletableFuture::join);

        assertThat(deciders).isNotEmpty().noneMatch(name -> name.startsWith("gridplay-"));
    }

    private Games<Long, Long> replica(Counter kind) {
        return new Games<>(
                kind,
                new Backend(
                        backend.database(),
                        backend.reader(),
                        SpareWriter.start(threads, backend.database()),
                        backend.inserter(),
                        backend.table(),
                        backend.log(),
                        backend.notices(),
                        backend.time(),
                        backend.searches(),
                        backend.meters(),
                        backend.tracer()));
    }

    private UUID create(Games<Long, Long> games) {
        return games.create(Caller.of(actor), Creation.of(0L, null)).join().id();
    }

    private Caller keyed(int key) {
        return new Caller(actor, "add", version -> true, "key " + key);
    }

    /** Every seventh changes nothing. */
    private static long amountOf(int key) {
        return key % 7 == 0 ? 0 : key;
    }

    private static void assertSameVersion(Game<Long> game, Game<Long> expected) {
        assertThat(List.of(
                        game.state(), game.envelope().version(), game.envelope().changedAt()))
                .isEqualTo(List.of(
                        expected.state(),
                        expected.envelope().version(),
                        expected.envelope().changedAt()));
    }
}

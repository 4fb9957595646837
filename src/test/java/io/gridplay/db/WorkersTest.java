package io.gridplay.db;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tasks block until the test lets them go, so that the order is all that counts. */
class WorkersTest {
    private static final Share GREEDY = new Share("one address", "greedy");
    private static final Share MODEST = new Share("one address", "modest");

    private final CompletableFuture<Boolean> go = new CompletableFuture<>();
    private Workers workers;

    @AfterEach
    void stop() {
        go.complete(true);
        workers.stop();
    }

    @Test
    void oneCallerNeverTakesEveryThread() {
        workers = new Workers("test", 2, 100, new SimpleMeterRegistry());
        List<CompletableFuture<Boolean>> held =
                Stream.generate(() -> workers.run(GREEDY, go::join)).limit(50).toList();

        assertThat(workers.run(MODEST, () -> "served")).succeedsWithin(Duration.ofSeconds(30));
        assertThat(held).noneMatch(CompletableFuture::isDone);
    }

    @Test
    void manyPlayersAtOneAddressGetOneTurnBetweenThem() {
        occupyTheOnlyThread(100);
        List<String> order = new CopyOnWriteArrayList<>();
        List<CompletableFuture<Boolean>> tasks = new ArrayList<>();
        IntStream.range(0, 4)
                .forEach(player -> tasks.add(workers.run(new Share("crowd", player), () -> order.add("crowd"))));
        IntStream.range(0, 2).forEach(task -> tasks.add(workers.run(new Share("other", 0), () -> order.add("other"))));

        go.complete(true);
        tasks.forEach(CompletableFuture::join);

        assertThat(order).containsExactly("crowd", "other", "crowd", "other", "crowd", "crowd");
    }

    @Test
    void aFullQueueRefusesWhoeverHasFilledIt() {
        occupyTheOnlyThread(5);
        List<CompletableFuture<Boolean>> greedy =
                Stream.generate(() -> workers.run(GREEDY, () -> true)).limit(7).toList();

        CompletableFuture<Boolean> modest = workers.run(MODEST, () -> true);
        go.complete(true);

        assertThat(modest.join()).isTrue();
        assertThat(greedy.stream().filter(CompletableFuture::isCompletedExceptionally))
                .hasSize(3);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void occupyTheOnlyThread(int capacity) {
        workers = new Workers("test", 1, capacity, new SimpleMeterRegistry());
        CompletableFuture<Boolean> running = new CompletableFuture<>();
        workers.run(new Share("first", 0), () -> running.complete(true) && go.join());
        running.join();
    }
}

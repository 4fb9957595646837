package io.gridplay.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Refusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The test decides when each round's commit ends, and how, on a seeded schedule. */
class LanesTest {
    private record Pending(UUID game, List<Integer> requests, CompletableFuture<Lanes.Committed> commit) {}

    private final List<Pending> inFlight = new ArrayList<>();
    private final List<Integer> answered = new ArrayList<>();
    private final List<Integer> failed = new ArrayList<>();

    private final Lanes<Integer> lanes = new Lanes<>(
            (game, requests) -> {
                assertThat(inFlight)
                        .as("One commit of a game at a time")
                        .noneMatch(other -> other.game().equals(game));
                inFlight.add(new Pending(game, requests, new CompletableFuture<>()));
                return inFlight.get(inFlight.size() - 1).commit();
            },
            (request, failure) -> failed.add(request));

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void everyRequestIsAnsweredOnceAndInItsGamesOrder(int seed) {
        Random random = new Random(seed);
        int games = 3;
        int sent = 0;
        while (sent < 2000 || !inFlight.isEmpty()) {
            if (sent < 2000 && (inFlight.isEmpty() || random.nextInt(4) > 0)) {
                lanes.submit(new UUID(0, sent % games), sent);
                sent++;
            } else {
                finish(inFlight.remove(random.nextInt(inFlight.size())), random);
            }
        }

        assertThat(failed).isNotEmpty();
        assertThat(Stream.concat(answered.stream(), failed.stream()).sorted())
                .containsExactlyElementsOf(IntStream.range(0, sent).boxed().toList());
        for (int game : IntStream.range(0, games).toArray()) {
            assertThat(answered.stream()
                            .filter(request -> request % games == game)
                            .toList())
                    .isNotEmpty()
                    .isSorted();
        }
        assertThat(lanes.waiting()).isZero();
    }

    @Test
    void crowdedGamesRefuseOnlyTheirOwnRequests() {
        IntStream.range(0, 512).forEach(request -> lanes.submit(new UUID(0, 0), request));
        assertThatThrownBy(() -> lanes.submit(new UUID(0, 0), 0)).isInstanceOf(Refusal.class);
        IntStream.range(512, 4096).forEach(request -> lanes.submit(new UUID(0, 1 + request % 8), request));
        assertThatThrownBy(() -> lanes.submit(new UUID(0, 1), 0)).isInstanceOf(Refusal.class);

        lanes.submit(UUID.randomUUID(), 0);

        assertThat(inFlight).hasSize(10);
    }

    private void finish(Pending round, Random random) {
        if (random.nextInt(20) == 0) {
            round.commit().completeExceptionally(Refusal.overloaded());
            return;
        }
        int count = 1 + random.nextInt(round.requests().size());
        round.commit()
                .complete(new Lanes.Committed(
                        count, () -> answered.addAll(round.requests().subList(0, count))));
    }
}

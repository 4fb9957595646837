package io.gridplay.play;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.db.Share;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Refusal;
import io.gridplay.nim.Nim;
import io.gridplay.store.Envelope;
import io.gridplay.store.LogTail;
import io.gridplay.store.Origin;
import io.gridplay.store.RequestKey;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Rounds on a game that is not stored, at times that the test sets. */
@QuarkusTest
class RoundTest {
    private static final Instant START = Instant.parse("2027-01-01T00:00:00Z");
    private static final UUID PLAYER = UUID.randomUUID();
    private static final int TURN_MILLIS = 1000;

    private final Operations<Nim.Table, Nim.Event> operations = new Operations<>(Nim.RULES, null);

    @Inject
    Timekeeper time;

    @Test
    void theChecksComeInTheContractsOrder() {
        IntPredicate stale = version -> false;
        RequestKey key = new RequestKey(1, 1);
        RequestKey reused = new RequestKey(1, 2);
        List<Request<Nim.Table, Nim.Event, ?>> requests = List.of(
                request(PLAYER, operations.resign(), version -> true, key),
                request(UUID.randomUUID(), take(9), stale, reused),
                request(PLAYER, take(9), stale, reused),
                request(PLAYER, take(1), stale, reused),
                request(PLAYER, take(1), stale, null),
                request(PLAYER, take(1), version -> true, null));

        Round<Nim.Table, Nim.Event> round = roundAt(fresh(), 0).decide(requests, Effort.LIGHT);
        assertThat(requests)
                .as("Answered before the commit")
                .noneMatch(request -> request.reply().isDone());
        round.answer();

        assertThat(requests.stream().map(RoundTest::codeOf))
                .containsExactly("done", "forbidden", "invalid-request", "key-reused", "stale-version", "game-over");
        assertThat(round.draft().finish().write().update().result().endReason()).isEqualTo("resigned");
    }

    /** Takes and alarms come at seeded times around each deadline. */
    @ParameterizedTest
    @MethodSource("seeds")
    void aGameEndsByTimeoutExactlyWhenATakeComesTooLate(int seed) {
        Random random = new Random(seed);
        Game<Nim.Table> game = play(fresh(), 0, take(1)).game();
        long lastTake = 0;
        long now = 0;
        while (!game.isOver()) {
            assertThat(game.alarm()).isBeforeOrEqualTo(game.deadline());
            now += random.nextInt(3) == 0 ? lastTake + TURN_MILLIS - now - random.nextInt(2) : random.nextInt(400);
            boolean takes = random.nextBoolean();
            boolean late = now >= lastTake + TURN_MILLIS;
            Draft.Finished<Nim.Table> next = play(game, now, takes ? take(1) : operations.ringAlarm());

            assertThat(Outcome.TIMEOUT.equals(next.game().endReason())).isEqualTo(late);
            assertThat(next.game().state().takes()).isEqualTo(game.state().takes() + (takes && !late ? 1 : 0));
            assertThat(next.write().update().result() != null)
                    .isEqualTo(next.game().isOver());
            if (takes && !next.game().isOver()) {
                assertThat(next.write().update().writesAlarm())
                        .as("A deadline that is put off")
                        .isFalse();
                lastTake = now;
            }
            game = next.game();
        }
        assertThat(game.alarm()).isNull();
    }

    static IntStream seeds() {
        return IntStream.range(0, 30);
    }

    private Draft.Finished<Nim.Table> play(
            Game<Nim.Table> game, long millis, Operation<Nim.Table, Nim.Event, ?> operation) {
        return roundAt(game, millis)
                .decide(List.of(request(PLAYER, operation, version -> true, null)), Effort.LIGHT)
                .draft()
                .finish();
    }

    private Round<Nim.Table, Nim.Event> roundAt(Game<Nim.Table> game, long millis) {
        return new Round<>(new Draft<>(() -> Nim.RULES, game), Map.of(), time, START.plusMillis(millis));
    }

    private Operation<Nim.Table, Nim.Event, ?> take(int count) {
        return operations.play(new Nim.Take(count));
    }

    private static <R> Request<Nim.Table, Nim.Event, R> request(
            UUID player, Operation<Nim.Table, Nim.Event, R> operation, IntPredicate acceptsVersion, RequestKey key) {
        Actor actor = new Actor(Actor.Role.PLAYER, player, null, () -> new Share("test", player));
        return new Request<>(
                new Caller(actor, "", acceptsVersion, null),
                operation,
                key,
                CommandTrace.NONE,
                new CompletableFuture<>());
    }

    private static String codeOf(Request<?, ?, ?> request) {
        return request.reply()
                .handle((reply, failure) -> failure == null ? "done" : ((Refusal) failure).code())
                .join();
    }

    private static Game<Nim.Table> fresh() {
        Origin origin = new Origin(UUID.randomUUID(), "nim", START, null, null, null, null);
        Envelope envelope = new Envelope(origin, List.of(PLAYER), 0, 0, "playing", START, null, null, null);
        return new Game<>(Nim.RULES, envelope, Nim.Table.of(1, TURN_MILLIS), 1, LogTail.EMPTY, null);
    }
}

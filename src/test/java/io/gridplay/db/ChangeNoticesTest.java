package io.gridplay.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** A stream cannot show that notices work: without them it would still get every change, only later. */
@QuarkusTest
class ChangeNoticesTest {
    @Inject
    ChangeNotices notices;

    @Inject
    DataSource database;

    @EveryGame
    void aMoveARestartAndADeletionAreEachAnnounced(String kind) {
        Game game = Game.any(kind);
        UUID id = UUID.fromString(game.id());
        AtomicInteger heard = new AtomicInteger();
        notices.add(changed -> heard.addAndGet(changed.equals(id) ? 1 : 0));

        for (Request change : List.of(game.step(0), game.post("restart"), game.delete())) {
            int before = heard.get();
            change.send();
            await().atMost(Request.PATIENCE).until(() -> heard.get() > before);
        }
    }

    @Test
    void neitherAStrangersNoticeNorAFaultyListenerEndsTheListening() {
        UUID fatal = UUID.randomUUID();
        UUID last = UUID.randomUUID();
        CompletableFuture<UUID> heard = new CompletableFuture<>();
        notices.add(id -> {
            if (id.equals(fatal)) {
                throw new IllegalStateException("A faulty listener");
            }
            if (id.equals(last)) {
                heard.complete(id);
            }
        });

        Stream.of("not an id, though just as long as one is", fatal.toString(), last.toString())
                .forEach(text -> new Sql(database).column("select pg_notify('gridplay', ?)", text));

        assertThat(heard).succeedsWithin(Request.PATIENCE);
    }
}

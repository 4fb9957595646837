package io.gridplay.db;

import static org.awaitility.Awaitility.await;

import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;

/** A stream cannot show that notices work: without them it would still get every change, only later. */
@QuarkusTest
class ChangeNoticesTest {
    @Inject
    ChangeNotices notices;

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
}

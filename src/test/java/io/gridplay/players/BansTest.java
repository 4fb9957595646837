package io.gridplay.players;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BansTest {
    private static final String REMOTE = "{'opponent': 'remote'}";

    private String token;

    @BeforeEach
    void makePlayer() {
        token = Game.newPlayer();
    }

    @Test
    void aBanEndsTheGamesThatOthersAreInAndLeavesTheRest() {
        Game shared = Game.create(Game.TICTACTOE, REMOTE, token);
        shared.seatGuest();
        shared.play("move", 0, 0);
        Game solo = Game.create(Game.TICTACTOE, "{'opponent': 'computer'}", token);
        solo.play("move", 0, 0);
        Game waiting = Game.create(Game.TICTACTOE, REMOTE, token);

        ban(true);

        Eventually.holds(() -> shared.read().has("{'endReason': 'resigned', 'winner': 'O'}"));
        Eventually.holds(() -> waiting.read().has("{'endReason': 'aborted'}"));
        solo.read().has("{'status': 'playing'}");
    }

    @Test
    void aBannedPlayerWatchesOnAndPlaysAgainOnceItIsLifted() {
        Game own = Game.create(Game.MINESWEEPER, "{}", token);
        Game other = Game.minesweeper("{}");
        try (Watcher watcher = new Watcher(other.as(token))) {
            ban(true);

            own.step(0).send().refused(403, "banned");
            new FeedReader().catchUp();
            watcher.awaitVersion(other.step(0).send().version());
        }

        ban(false);

        own.step(0).send().expect(200);
    }

    @Test
    void aBannedPlayerCanStillDeleteThemselves() {
        ban(true);
        Request.delete("/v1/players/me").as(token).send().expect(204);
    }

    @Test
    void onlyAnExistingPlayerCanBeModerated() {
        Callers.moderate(UUID.randomUUID().toString(), "{'banned': true}")
                .send()
                .refused(404, "not-found");
        Callers.moderate("me", "{'banned': true}").send().refused(404, "not-found");
    }

    private void ban(boolean banned) {
        Callers.moderate(Callers.idOf(token), "{'banned': " + banned + "}")
                .send()
                .has("{'banned': " + banned + "}");
    }
}

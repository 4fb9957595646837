package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.tictactoe.rating.ExpectedRatings;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RatingsTest {
    @Inject
    DataSource database;

    private final int rows = ThreadLocalRandom.current().nextInt(6, 26);
    private final String rated = "{'rows': %d, 'cols': 22, 'rated': true, %s}".formatted(rows, Pair.ownClock());
    private final String ratings = "/v1/tictactoe/ratings?cols=22&rows=" + rows;
    private Pair pair;
    private Game x;
    private Game o;

    @BeforeEach
    void pairTwoNewcomers() {
        pair = Pair.sought(rated, Game.newPlayer(), Game.newPlayer());
        x = pair.x();
        o = pair.o();
    }

    @Test
    void aFirstWinMovesBothRatingsByGlicko2() {
        FeedReader feed = new FeedReader();
        pair.open().has("{'rated': true}");

        o.play("resign");

        assertThat(feed.resultOf(x).json().findValuesAsText("ratingChange"))
                .containsExactlyInAnyOrder("162.31", "-162.31");
        Request.get("/v1/tictactoe/stats").as(x.token()).send().has("{'items/0/won': 1, 'items/0/rating': 1662.31}");
        awaitPlayed(x, 1).has("{'items/0/rating': 1662.31, 'items/0/deviation': 290.32, 'items/0/provisional': true}");
        awaitPlayed(o, 1).has("{'items/0/rating': 1337.69}");
        assertThat(rankOf(x)).isLessThan(rankOf(o));
        own(x, "&exact=true").has("{'items': [], 'nextCursor': null}");
        own(x, "&bots=true").has("{'items': []}");
    }

    @Test
    void nothingLetsAPlayerOutOfARatedLoss() {
        pair.open();
        o.post("undo").send().refused(409, "rated-game");
        o.post("abort").send().refused(409, "cannot-abort");
        o.delete().send().refused(409, "shared-game");

        o.restart();

        o.read().has("{'endReason': 'restarted', 'winner': 'X'}");
        awaitPlayed(o, 1).has("{'items/0/rating': 1337.69}");
    }

    @Test
    void deletingYourselfLosesAtYourTrueRatingAndThenErasesIt() {
        x.play("resign");
        awaitPlayed(o, 1);
        String leaver = Callers.idOf(o.token());
        Pair.sought(rated, x.token(), o.token()).open();

        Request.delete("/v1/players/me").as(o.token()).send().expect(204);

        ExpectedRatings expected = new ExpectedRatings();
        expected.addWin("o", "x");
        expected.addWin("x", "o");
        assertThat(awaitPlayed(x, 2).at("items/0/rating").asDouble()).isCloseTo(expected.of("x"), within(0.006));
        Request.get(ratings + "&around=" + leaver).send().has("{'items': []}");
        Eventually.holds(() -> assertThat(
                        new Sql(database).column("select 1 from tictactoe_rating where player = ?::uuid", leaver))
                .isEmpty());
    }

    @Test
    void aBanHidesARatingUntilItIsLiftedAndABotsMovesToTheirList() {
        o.play("resign");
        Reply before = awaitPlayed(x, 1);
        String id = Callers.idOf(x.token());

        Callers.moderate(id, "{'banned': true}").send().expect(200);
        own(x, "").has("{'items': []}");
        assertThat(Request.get(ratings + "&limit=100").send().each("playerId")).doesNotContain(id);

        Callers.moderate(id, "{'banned': false}").send().expect(200);
        own(x, "").sameAs(before);

        Callers.edit(x.token(), "{'name': 'Robo', 'bot': true}").send().expect(200);
        own(x, "").has("{'items': []}");
        own(x, "&bots=true").has("{'items/0/name': 'Robo', 'items/0/rating': 1662.31}");
    }

    @Test
    void aRematchIsRatedSwapsSidesAndCanBeDeclined() {
        pair.open();
        o.play("resign");

        Game rematch = Game.of(o.post("restart").json("{'swap': false}").send(), o.token());

        assertThat(rematch.read().has("{'you': 'X', 'rated': true}").string("deadline"))
                .isNotNull();
        rematch.as(x.token()).play("abort");
        drawAnother();
        awaitPlayed(x, 2);
    }

    @Test
    void casualGamesMoveNoRating() {
        Pair casual = Pair.sought(rated.replace("true", "false"), x.token(), o.token());
        casual.x().play("resign");

        o.play("resign");

        awaitPlayed(x, 1).has("{'items/0/rating': 1662.31}");
    }

    @Test
    void establishedPlayersComeFirstUntilIdlenessMakesThemProvisionalAgain() {
        Pair lucky = Pair.sought(rated, Game.newPlayer(), Game.newPlayer());
        lucky.o().play("resign");
        for (int game = 0; game < 20; game++) {
            drawAnother();
        }
        awaitPlayed(x, 20).has("{'items/0/rating': 1500.0, 'items/0/provisional': false}");
        assertThat(rankOf(x)).isLessThan(rankOf(lucky.x()));

        new Sql(database).value("""
                update tictactoe_rating
                set played_at = played_at - interval '200 days', provisional_at = provisional_at - interval '200 days'
                where player = ?::uuid returning 1
                """, own(x, "").string("items/0/playerId"));

        await().atMost(Request.PATIENCE).until(() -> rankOf(x) > rankOf(lucky.x()));
        assertThat(own(x, "")
                        .has("{'items/0/provisional': true}")
                        .at("items/0/deviation")
                        .asDouble())
                .isBetween(150.0, 200.0);
    }

    @Test
    void aroundTakesAnIdOrMeAndItsPageReadsOn() {
        o.play("resign");
        Reply own = awaitPlayed(x, 1);
        String id = own.string("items/0/playerId");
        String cursor = "&limit=1&cursor=" + own.string("nextCursor");

        Request.get(ratings + "&limit=1&around=" + id).send().sameAs(own);
        assertThat(Request.get(ratings + cursor).send().number("items/0/rank")).isEqualTo(rankOf(x) + 1);

        Request.get(ratings + "&around=me").send().refused(401, "unauthorized");
        Request.get(ratings + "&around=somebody").send().blames("around");
        Request.get(ratings + cursor + "&around=" + id).send().blames("around");
        Request.get(ratings + cursor + "&bots=true").send().blames("cursor");
        Request.get(ratings + "&winLength=26").send().blames("winLength");
    }

    private void drawAnother() {
        Pair next = Pair.sought(rated, x.token(), o.token());
        for (Game player : List.of(next.x(), next.o())) {
            player.post("draw").json("{'action': 'offer'}").send().expect(200);
        }
    }

    private Reply own(Game player, String more) {
        return Request.get(ratings + "&limit=1&around=me" + more)
                .as(player.token())
                .send()
                .expect(200);
    }

    private int rankOf(Game player) {
        return own(player, "").number("items/0/rank");
    }

    private Reply awaitPlayed(Game player, int games) {
        return await().atMost(Request.PATIENCE)
                .until(() -> own(player, ""), page -> page.each("played").equals(List.of("" + games)));
    }
}

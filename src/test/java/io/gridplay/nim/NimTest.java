package io.gridplay.nim;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A new game is one package: this one gets storage, keys, history, events and a contract with no other change. */
@QuarkusTest
class NimTest {
    @Test
    void aNewGameGetsAllThatGamesShare() {
        Game game = Game.any("nim");
        Request takeTwo = game.post("take").json("{'count': 2}");

        try (Watcher watcher = new Watcher(game)) {
            Reply first = takeTwo.key("k").send().expect(200).shows("|||||..");
            watcher.awaitVersion(1).sameAs(first.toSpectator());
            takeTwo.send().sameAs(first);
            takeTwo.key(null).send().shows("|||....");
            game.at(1).sameAs(first);
            game.post("take").json("{'count': 3}").send().blames("count");
            game.as(Game.newPlayer()).post("take").send().refused(403, "forbidden");
            assertThat(game.get("").header("Accept", "text/plain").send().text())
                    .contains("| | | . . . .");

            Game next = game.restart();
            watcher.awaitEnd();
            takeTwo.send().refused(409, "game-over");
            assertThat(game.history()).containsExactly("create", "take", "take", "resign, restart");
            game.delete().send().expect(204);
            assertThat(Request.get("/v1/nim/games").as(game.token()).send().each("id"))
                    .containsExactly(next.id());
        }
    }

    @Test
    void threePlayersAreSeatedInOrderAndEachVersionNamesItsPlayer() {
        Game first = Game.create("nim", "{'seats': 3}", null);
        String invite = first.read().string("invite");
        Game second = first.seatGuest();
        first.post("take").json("{'count': 1}").send().refused(409, "not-started");
        Game third = first.seatGuest();
        first.as(Game.newPlayer())
                .post("join")
                .json("{'invite': '" + invite + "'}")
                .send()
                .refused(409, "seat-taken");
        second.post("take").json("{'count': 1}").send().refused(409, "not-your-turn");
        List.of(first, second, third, first)
                .forEach(player ->
                        player.post("take").json("{'count': 2}").send().expect(200));

        Reply end = third.read().has("{'endReason': 'emptied', 'yours': true}");
        List<String> ids = end.at("players").findValuesAsText("id");
        assertThat(ids).hasSize(3).doesNotHaveDuplicates();
        assertThat(first.get("/history").send().each("by"))
                .containsExactlyElementsOf(
                        Stream.of(0, 1, 2, 0, 1, 2, 0).map(ids::get).toList());
        assertThat(third.at(1).has("{'endReason': null, 'yours': false}").at("players"))
                .hasSize(2);
        assertThat(Request.get("/v1/nim/games").as(third.token()).send().each("id"))
                .containsExactly(first.id());
        assertThat(third.restart().read().at("players")).isEqualTo(end.at("players"));
    }

    @Test
    void aDeadlineEndsAGameWithNoRequest() {
        Game game = Game.create("nim", "{'millis': 300}", null);
        try (Watcher watcher = new Watcher(game)) {
            game.post("take").json("{'count': 1}").send().expect(200);

            watcher.awaitVersion(2).has("{'endReason': 'timeout', 'elapsedMs': 300}");
        }
        assertThat(game.get("/history").send().at("items").get(2).get("by").isNull())
                .isTrue();
    }

    @Test
    void aTypedRouteRefusesAsTheOthersDo() {
        Request advice = Request.post("/v1/nim/advice");
        advice.json("{'count': '5'}").send().expect(200).has("{'take': 2}");
        advice.json("{'count': -1}").send().blames("count");
        advice.json("{'count': 1, 'colour': 'red'}").send().blames("colour");
        advice.json("{'count': 1.5}").send().blames("count");
        Request.post("/v1/nim/advice").send().blames("count");
        Request.post("/v1/nim/advice?most=many").json("{'count': 5}").send().blames("most");
        Request.post("/v1/nim/advice?most=").json("{'count': 5}").send().has("{'take': 2}");
        advice.json("{'count': 5}").header("Content-Type", "text/plain").send().refused(415, "unsupported-media-type");
    }
}

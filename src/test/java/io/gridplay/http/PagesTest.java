package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class PagesTest {
    private String token;

    @BeforeEach
    void createAPlayer() {
        token = Game.newPlayer();
    }

    @EveryGame
    void theListHoldsTheCallersGamesNewestFirst(String kind) {
        List<String> ids = create(kind, 5);
        Game.any(kind);
        Game.create(kind.equals(Game.TICTACTOE) ? Game.MINESWEEPER : Game.TICTACTOE, "{}", token);

        Reply first = list(kind, "limit=2");
        create(kind, 1);
        Reply second = list(kind, "limit=2&cursor=" + first.string("nextCursor"));
        Reply last = list(kind, "limit=2&cursor=" + second.string("nextCursor"));

        assertThat(first.each("id")).isEqualTo(ids.subList(0, 2));
        assertThat(second.each("id")).isEqualTo(ids.subList(2, 4));
        assertThat(last.has("{'nextCursor': null}").each("id")).isEqualTo(ids.subList(4, 5));
        list(kind, "limit=6").has("{'nextCursor': null}");
    }

    @EveryGame
    void anItemIsTheSnapshotWithoutItsBoards(String kind) {
        Game game = Game.create(kind, "{}", token);
        game.step(0).send();
        Reply snapshot = game.play("resign");

        assertThat(list(kind, "").at("items/0")).isEqualTo(Json.without(snapshot.json(), "board", "layout"));
    }

    @Test
    void aListThatIsReadAgainShowsWhatChangedAndEachPlayerTheirOwnView() {
        Game deleted = Game.create(Game.TICTACTOE, "{}", token);
        Game idle = Game.create(Game.TICTACTOE, "{}", token);
        Game host = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        Reply before = list(Game.TICTACTOE, "");
        assertThat(list(Game.TICTACTOE, "").text()).isEqualTo(before.text());

        Game guest = host.seatGuest();
        deleted.delete().send().expect(204);
        Reply after = list(Game.TICTACTOE, "").has("{'items/0/status': 'playing', 'items/0/you': 'X'}");

        assertThat(after.each("id")).containsExactly(host.id(), idle.id());
        assertThat(after.at("items/1")).isEqualTo(before.at("items/1"));
        Request.get("/v1/tictactoe/games").as(guest.token()).send().has("{'items/0/you': 'O'}");
    }

    @Test
    void theListFiltersByAnyOfSeveralStatuses() {
        Game playing = Game.create(Game.TICTACTOE, "{}", token);
        Game waiting = Game.create(Game.TICTACTOE, "{'opponent': 'remote'}", token);
        Game won = Game.create(Game.TICTACTOE, "{}", token);
        won.play("resign");

        assertThat(list(Game.TICTACTOE, "status=playing").each("id")).containsExactly(playing.id());
        assertThat(list(Game.TICTACTOE, "status=waiting&status=won").each("id"))
                .containsExactly(won.id(), waiting.id());
        list(Game.TICTACTOE, "status=draw").has("{'items': [], 'nextCursor': null}");
    }

    @Test
    void theListsLimitDefaultsToTwentyAndIsClampedToAHundred() {
        create(Game.TICTACTOE, 101);

        assertThat(list(Game.TICTACTOE, "").each("id")).hasSize(20);
        assertThat(list(Game.TICTACTOE, "limit=101").each("id")).hasSize(100);
        assertThat(list(Game.TICTACTOE, "limit=99999999999").each("id")).hasSize(100);
    }

    @ParameterizedTest
    @CsvSource({
        "limit=0,limit",
        "limit=-1,limit",
        "limit=x,limit",
        "limit=1.5,limit",
        "cursor=x,cursor",
        "cursor=%21%21,cursor"
    })
    void aBadQueryValueIsNamed(String query, String field) {
        Request.get("/v1/tictactoe/games?" + query).as(token).send().blames(field);
        Request.get("/v1/minesweeper/leaderboards/expert?" + query).send().blames(field);
        Game.any(Game.TICTACTOE).get("/history?" + query).send().blames(field);
    }

    @Test
    void aStatusOfAnotherGameIsRefused() {
        Request.get("/v1/tictactoe/games?status=lost").as(token).send().blames("status");
    }

    private Reply list(String kind, String query) {
        return Request.get("/v1/" + kind + "/games" + (query.isEmpty() ? "" : "?" + query))
                .as(token)
                .send()
                .expect(200);
    }

    /** Their ids, newest first. */
    private List<String> create(String kind, int count) {
        List<String> ids = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            ids.add(
                    0,
                    Game.creation(kind, "{}")
                            .as(token)
                            .sendVerbatim()
                            .expect(201)
                            .string("id"));
        }
        return ids;
    }
}

package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class HallOfFameTest {
    private static final String EXPERT = "{'preset': 'expert'}";

    @Inject
    DataSource database;

    @BeforeEach
    void emptyTheHall() {
        new Backstage(database).emptyTheHallOfFame();
    }

    @Test
    void aWinnerSeesTheirPlaceAndLeavesAName() {
        Game game = win(start(EXPERT, null));
        Reply won = game.read();
        game.as(null).get("/score").send().expect(200).has("{'rank': 1, 'name': null}");
        assertThat(leaderboard("").each("name")).isEmpty();

        Reply entry = game.name("Ada")
                .send()
                .expect(200)
                .has(
                        "{'rank': 1, 'name': 'Ada', 'elapsedMs': %s, 'moves': %s, 'bbbv': %s, 'gameId': %s, 'finishedAt': %s}"
                                .formatted(
                                        won.at("elapsedMs"),
                                        won.at("moves"),
                                        won.at("stats/bbbv"),
                                        won.at("id"),
                                        won.at("finishedAt")));

        assertThat(leaderboard("").at("items")).containsExactly(entry.json());
        game.get("/score").send().sameAs(entry);
        game.name("Lady Ada").send().expect(200).has("{'rank': 1, 'name': 'Lady Ada'}");
        assertThat(leaderboard("").each("name")).containsExactly("Lady Ada");
        game.read().sameAs(won);
    }

    @Test
    void theFastestComeFirstTenToAPage() {
        List<Game> games = winsFastestFirst(new String[12]);
        for (int i = 11; i >= 0; i--) {
            games.get(i).name("Player " + i).send().has("{'rank': 1}");
        }

        Reply first = leaderboard("");
        Reply second = leaderboard("?cursor=" + first.string("nextCursor")).has("{'nextCursor': null}");

        assertThat(first.each("gameId"))
                .isEqualTo(games.subList(0, 10).stream().map(Game::id).toList());
        assertThat(first.each("rank")).containsExactly("1", "2", "3", "4", "5", "6", "7", "8", "9", "10");
        assertThat(second.each("name")).containsExactly("Player 10", "Player 11");
        assertThat(second.each("rank")).containsExactly("11", "12");
        games.get(10).get("/score").send().has("{'rank': 11}");
    }

    @Test
    void ofEqualTimesTheEarlierComesFirst() {
        List<Game> games = winsFastestFirst(null, null, null);
        for (int i = 2; i >= 0; i--) {
            new Backstage(database)
                    .setTimes(games.get(i), 600_000, Instant.EPOCH.plusSeconds(1000 + i))
                    .name("Tied")
                    .send()
                    .expect(200);
        }

        Reply first = leaderboard("?limit=2");
        Reply second = leaderboard("?limit=2&cursor=" + first.string("nextCursor"));

        assertThat(first.each("gameId"))
                .containsExactly(games.get(0).id(), games.get(1).id());
        second.has("{'items/0/rank': 3, 'items/0/gameId': '" + games.get(2).id() + "'}");
    }

    @Test
    void onlyAPlayersBestCountsAndDeletingItBringsBackTheirNext() {
        String ada = Game.newPlayer();
        List<Game> games = winsFastestFirst(ada, null, ada);
        Game best = games.get(0);
        Game slower = games.get(2);
        games.get(1).name("Bo").send();
        slower.get("/score").send().has("{'rank': 2, 'name': null}");
        slower.name("Ada, slower").send();

        best.name("Ada").send().has("{'rank': 1}");
        assertThat(leaderboard("").each("name")).containsExactly("Ada", "Bo");
        slower.get("/score").send().has("{'rank': null, 'name': 'Ada, slower'}");

        best.delete().send().expect(204);
        assertThat(leaderboard("").each("name")).containsExactly("Bo", "Ada, slower");
        slower.get("/score").send().has("{'rank': 2}");
        best.get("/score").send().expect(404);
    }

    @Test
    void namingOnePlayersGamesAllAtOnceLeavesTheirBest() {
        String ada = Game.newPlayer();
        List<Game> games = winsFastestFirst(ada, ada, ada, ada);

        Crowd.of(8, client -> games.get(client % 4).name("Ada").sendVerbatim().expect(200));

        assertThat(leaderboard("").each("gameId")).containsExactly(games.get(0).id());
    }

    @Test
    void eachPresetHasItsOwnLeaderboardsWithAndWithoutGuessing() {
        String ada = Game.newPlayer();
        win(start(EXPERT, ada)).name("Plain").send().has("{'rank': 1}");
        win(start("{'preset': 'expert', 'noGuess': true}", ada))
                .name("No guess")
                .send()
                .has("{'rank': 1}");
        win(start("{'preset': 'advanced'}", ada)).name("Advanced").send().has("{'rank': 1}");

        assertThat(leaderboard("?noGuess=false").each("name")).containsExactly("Plain");
        assertThat(leaderboard("?noGuess=true").each("name")).containsExactly("No guess");
        assertThat(Request.get("/v1/minesweeper/leaderboards/advanced").send().each("name"))
                .containsExactly("Advanced");
        Request.get("/v1/minesweeper/leaderboards/expert?noGuess=yes").send().blames("noGuess");
        Request.get("/v1/minesweeper/leaderboards/custom").send().refused(404, "not-found");
    }

    @Test
    void onlyAWonRankedGameHasAScore() {
        Game lost = start(EXPERT, null);
        lost.play("resign");
        Game hinted = start(EXPERT, null);
        hinted.play("hint");

        for (Game game :
                List.of(start(EXPERT, null), lost, win(hinted), win(start("{'preset': 'expert', 'seed': 1}", null)))) {
            game.get("/score").send().refused(409, "not-ranked");
            game.name("Ada").send().refused(409, "not-ranked");
        }
    }

    @Test
    void onlyItsPlayerNamesAScore() {
        Game game = win(start(EXPERT, null));

        game.as(null).name("").send().refused(401, "unauthorized");
        game.as(Game.newPlayer()).name("").send().refused(403, "forbidden");
        game.as(Game.newPlayer()).name("Eve").send().refused(403, "forbidden");
        game.get("/score").send().has("{'name': null}");
    }

    @Test
    void anEntryTakesThePlayersNameUnlessGivenOne() {
        Game game = win(start(EXPERT, null));
        Callers.edit(game.token(), "{'name': 'Ada'}").send().expect(200);

        Request.put(game.path() + "/score")
                .as(game.token())
                .send()
                .has("{'name': 'Ada', 'bot': false, 'playerId': '" + Callers.idOf(game.token()) + "'}");
        assertThat(leaderboard("?period=month&date="
                                + game.read().string("finishedAt").substring(0, 10))
                        .each("name"))
                .containsExactly("Ada");
        Request.get("/v1/minesweeper/leaderboards/expert?period=year").send().blames("period");
    }

    @Test
    void aPlayerMayEnterAgainAfterTheirOwnWithdrawalButNotAfterTheOperators() {
        Game game = win(start(EXPERT, null));
        Request withdrawal = Request.delete(game.path() + "/score");
        game.name("Rude").send().expect(200);
        withdrawal.as(Game.newPlayer()).send().refused(403, "forbidden");

        withdrawal.as(game.token()).send().expect(204);
        leaderboard("").has("{'items': []}");
        game.get("/score").send().has("{'name': null}");
        game.name("Rude").send().has("{'rank': 1}");

        withdrawal.as(Callers.OPERATOR).send().expect(204);
        withdrawal.as(game.token()).send().expect(204);
        leaderboard("").has("{'items': []}");
        game.name("Rude").send().refused(409, "not-ranked");
        game.get("/score").send().refused(409, "not-ranked");
        assertThat(game.get("/replay.rawvf").send().text()).doesNotContain("Rude");
        assertThat(new Sql(database).value("select keep_until is null from game where id = ?::uuid", game.id()))
                .isEqualTo(true);
    }

    @Test
    void aNameMayBeInAnyScriptAndIsTrimmedAndComposed() {
        Game game = win(start(EXPERT, null));

        for (String name : List.of("山田太郎", "ليلى", "می\u200Cخواهم", "👩\u200D💻", "💣".repeat(32), "<b>; drop table")) {
            assertThat(game.name(name).send().expect(200).string("name")).isEqualTo(name);
            assertThat(leaderboard("").each("name")).containsExactly(name);
        }
        game.name(" \u3000Ada\\r\\n").send().has("{'name': 'Ada'}");
        game.name("e\u0301".repeat(32)).send().has("{'name': '" + "\u00E9".repeat(32) + "'}");
    }

    @Test
    void aNameMustBeVisibleShortAndFreeOfControls() {
        Game game = win(start(EXPERT, null));

        for (String name : List.of(
                "",
                "  ",
                "a".repeat(33),
                "a\\nb",
                "a\\u0000b",
                "a\\u202Eb",
                "a\\u2066b",
                "a\\u2028b",
                "\\u200B",
                "\\u00A0",
                "\\u3164",
                "\\u2800",
                "\\u0301",
                "a\\uD800")) {
            game.name(name).send().blames("name");
        }
        game.name("").json("{}").send().blames("name");
    }

    private static Reply leaderboard(String query) {
        return Request.get("/v1/minesweeper/leaderboards/expert" + query).send().expect(200);
    }

    /** Each game is played wholly within the next one's time. A null token is a new player. */
    private List<Game> winsFastestFirst(String... tokens) {
        List<Game> games = new ArrayList<>();
        for (int i = tokens.length - 1; i >= 0; i--) {
            games.add(0, start(EXPERT, tokens[i]));
        }
        games.forEach(this::win);
        return games;
    }

    private static Game start(String settings, String token) {
        Game game = Game.create(Game.MINESWEEPER, settings, token);
        game.play("reveal", 8, 8);
        return game;
    }

    /** At the pace of a person. */
    private Game win(Game game) {
        Backstage backstage = new Backstage(database);
        return backstage.win(backstage.startEarlier(game, 600));
    }
}

package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.gridplay.engine.Cell;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.solver.LogicChecker;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.FeedReader;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ChallengeTest {
    @Inject
    DataSource database;

    @Test
    void aChallengeHasDefaultsAndKeepsItsLayoutFromItsMaker() {
        String maker = Game.newPlayer();

        Reply made = Request.post(Challenge.PATH)
                .as(maker)
                .send()
                .expect(201)
                .has(
                        "{'name': null, 'race': false, 'attempts': 0, 'layout': null, 'settings/preset': 'beginner', 'settings/noGuess': true}");

        assertThat(Duration.between(time(made, "opensAt"), time(made, "closesAt")))
                .hasDays(1);
        assertThat(Request.get(made.header("Location")).send().expect(200).json())
                .isEqualTo(made.json());
        Challenge.creation("{'rows': 4, 'cols': 4, 'mines': 12, 'name': ' Class 7b '}", maker)
                .send()
                .has("{'name': 'Class 7b', 'settings/noGuess': false, 'settings/firstClick': 'safe'}");
    }

    @Test
    void badTimesSizesAndNamesAreRefusedWithTheCause() {
        String maker = Game.newPlayer();
        Instant now = Instant.now();
        Map.ofEntries(
                        Map.entry("{'preset': 'casual'}", "preset"),
                        Map.entry("{'rows': 5}", "cols"),
                        Map.entry("{'rows': 257, 'cols': 5, 'mines': 5}", "rows"),
                        Map.entry("{'rows': 3, 'cols': 3, 'mines': 8}", "mines"),
                        Map.entry("{'rows': 3, 'cols': 3, 'mines': 1, 'noGuess': true}", "noGuess"),
                        Map.entry("{'seed': 'known'}", "seed"),
                        Map.entry("{'name': 'a\\nb'}", "name"),
                        Map.entry("{'opensAt': 'tomorrow'}", "opensAt"),
                        Map.entry("{'opensAt': '2020-01-01T00:00:00Z'}", "opensAt"),
                        Map.entry("{'opensAt': '+999999999-12-31T00:00:00Z'}", "opensAt"),
                        Map.entry("{'closesAt': '2099-01-01T09:00:00'}", "closesAt"),
                        Map.entry("{'closesAt': '" + now.minusSeconds(60) + "'}", "closesAt"),
                        Map.entry("{'closesAt': '" + now.plus(Duration.ofDays(31)) + "'}", "closesAt"),
                        Map.entry(
                                "{'opensAt': '%s', 'closesAt': '%s'}"
                                        .formatted(now.plusSeconds(900), now.plusSeconds(800)),
                                "closesAt"))
                .forEach((body, field) -> Challenge.creation(body, maker).send().blames(field));
        Challenge.creation("{}", null).send().expect(401);
        Request.get(Challenge.PATH + "/nonsense").send().expect(404);
    }

    @Test
    void aKeyedRetryGetsItsFirstReply() {
        String maker = Game.newPlayer();
        Request create = Challenge.creation("{'name': 'Once'}", maker).keyed();
        List<Reply> replies = Crowd.of(6, client -> create.sendVerbatim().expect(201));
        Challenge challenge = new Challenge(replies.get(0).string("id"), maker);
        Request attempt = challenge.attempt(maker).keyed();
        Reply begun = attempt.send();
        Game.of(begun, maker).play("resign");
        challenge.close().send().expect(200);

        assertThat(replies).allSatisfy(reply -> reply.sameAs(replies.get(0)));
        create.send().sameAs(replies.get(0));
        attempt.send().sameAs(begun);
        create.json("{'name': 'Twice'}").send().refused(422, "key-reused");
    }

    @Test
    void aMakerListsTheirOwnNewestFirst() {
        String maker = Game.newPlayer();
        List<String> ids =
                Stream.generate(() -> Challenge.make("{}", maker).id()).limit(3).toList();
        Challenge.make("{}");

        Reply first = Request.get(Challenge.PATH + "?limit=2").as(maker).send();
        Reply second = Request.get(Challenge.PATH + "?cursor=" + first.string("nextCursor"))
                .as(maker)
                .send();

        assertThat(first.each("id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(second.has("{'nextCursor': null}").each("id")).containsExactly(ids.get(0));
    }

    @Test
    void everybodyGetsTheSameBoardOnce() {
        Challenge challenge = Challenge.make("{'preset': 'expert'}");
        String ada = Game.newPlayer();
        Game game = challenge.begin(ada);
        Reply begun = game.read()
                .has("{'version': 0, 'status': 'playing', 'ranked': false, 'challengeId': '" + challenge.id() + "'}");
        Cell start = Boards.cell(challenge.get("").send().at("start"));

        assertThat(begun.board().get(start.row()).charAt(start.col())).isEqualTo('0');
        assertThat(challenge.begin(Game.newPlayer()).read().board()).isEqualTo(begun.board());
        game.play("resign");
        game.delete().send().refused(409, "sealed");
        game.post("restart").send().refused(409, "sealed");
        String secondToken =
                Request.post("/v1/players/me/tokens").as(ada).send().string("token");
        challenge.attempt(secondToken).send().expect(200).has("{'status': 'lost', 'id': '" + game.id() + "'}");
        challenge.get("").send().has("{'attempts': 2}");
    }

    @Test
    void aLostAttemptShowsOnlyTheMineThatWentOffEvenAfterTheClose() {
        Challenge challenge = small();
        Game game = challenge.begin(Game.newPlayer());
        game.play("flag", 0, 1);

        Reply lost =
                game.play("reveal", 0, 0).shows("XF...1").has("{'layout': null, 'stats': null, 'endReason': 'mine'}");

        challenge.close().send().has("{'layout': ['*101*1']}");
        game.read().sameAs(lost);
        assertThat(game.as(null).get("/replay.rawvf").send().expect(200).text()).contains("*000*0");
    }

    @Test
    void closingEarlyEndsTheAttemptsAndUnsealsThem() {
        Challenge challenge = small();
        Game game = challenge.begin(Game.newPlayer());
        challenge.close().as(game.token()).send().refused(403, "forbidden");
        Instant planned = time(challenge.get("").send(), "closesAt");

        Reply closed = challenge.close().send().expect(200);

        assertThat(time(closed, "closesAt")).isBefore(planned);
        game.post("reveal", 0, 2).send().refused(409, "game-over");
        Reply ended = game.as(null).read().has("{'status': 'lost', 'endReason': 'timeout'}");
        assertThat(time(ended, "finishedAt")).isBeforeOrEqualTo(time(closed, "closesAt"));
        game.get("/history").send().has("{'items/1/by': null, 'items/1/actions/0/type': 'timeout'}");
        challenge.attempt(Game.newPlayer()).send().refused(409, "not-open");
        challenge.attempt(game.token()).send().expect(200);
        challenge.close().as(Callers.OPERATOR).send().sameAs(closed);
    }

    @Test
    void afterTheCloseARestartIsAnOrdinaryGameAndADeleteGivesNoSecondTry() {
        Challenge challenge = small();
        Game game = challenge.begin(Game.newPlayer());
        challenge.close().send().expect(200);

        Game again = game.restart();
        again.read().shows("......").has("{'challengeId': null, 'ranked': false, 'settings/firstClick': 'any'}");
        again.play("reveal", 0, 0).has("{'layout': ['*101*1']}");
        game.delete().send().expect(204);

        challenge.attempt(game.token()).send().refused(409, "not-open");
        Eventually.holds(() ->
                assertThat(challenge.get("/results").send().each("gameId")).containsExactly(game.id()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"T09:00:00Z", "t09:00z", "T14:30:00+05:30", "T14:30:00+0530", " 10:00:00.000+01"})
    void aTimeMayBeWrittenAsProgramsDo(String time) {
        LocalDate day = LocalDate.now(ZoneOffset.UTC).plusDays(2);

        Challenge.make("{'opensAt': '" + day + time + "'}")
                .get("")
                .send()
                .has("{'opensAt': '" + day + "T09:00:00.000Z'}");
    }

    @Test
    void itTakesAttemptsOnlyInItsTimeAndClosesByItself() {
        Challenge.make("{'opensAt': '" + Instant.now().plusSeconds(3600) + "'}")
                .attempt(Game.newPlayer())
                .send()
                .refused(409, "not-open");
        Game game = await().atMost(Request.PATIENCE)
                .pollInSameThread()
                .until(ChallengeTest::shortAttempt, Objects::nonNull);
        Challenge challenge = new Challenge(game.read().string("challengeId"), null);

        Eventually.holds(() -> game.read().has("{'endReason': 'timeout'}"));

        Reply closed = challenge.get("").send();
        assertThat(closed.at("layout")).hasSize(9);
        game.as(null).read().has("{'finishedAt': " + closed.at("closesAt") + "}");
    }

    /** As a replica leaves it that is killed in the middle. */
    @Test
    void aCloseThatWasCutShortIsFinishedUnasked() {
        Challenge challenge = Challenge.make("{}");
        Game game = challenge.begin(Game.newPlayer());

        new Sql(database)
                .value(
                        "update minesweeper_challenge set phase = 'CLOSING' where id = ?::uuid returning 1",
                        challenge.id());

        challenge.attempt(Game.newPlayer()).send().refused(409, "not-open");
        Eventually.holds(() -> game.read().has("{'endReason': 'timeout'}"));
    }

    @Test
    void deletingClosesItFirstAndLeavesTheGames() {
        Challenge challenge = Challenge.make("{}");
        Game game = challenge.begin(Game.newPlayer());
        challenge.get("/results").as(challenge.maker()).send().expect(200);
        challenge.delete().as(game.token()).send().refused(403, "forbidden");

        challenge.delete().send().expect(204);

        challenge.get("").send().expect(404);
        game.as(null).read().has("{'endReason': 'timeout'}");
        new FeedReader().catchUp();
        assertThat(new Sql(database)
                        .column("select 1 from ranking_entry where list like ?", "%" + challenge.id() + "%"))
                .isEmpty();
    }

    @Test
    void resultsRankWinnersByTimeThenTheRestByProgress() {
        Backstage backstage = new Backstage(database);
        Challenge challenge = small();
        List<Game> games = Stream.generate(() -> challenge.begin(Game.newPlayer()))
                .limit(6)
                .toList();
        Callers.edit(games.get(1).token(), "{'name': 'Ada'}").send().expect(200);
        backstage.win(backstage.startEarlier(games.get(0), 600));
        backstage.win(backstage.startEarlier(games.get(1), 300));
        games.get(2).play("resign");
        games.get(3).play("reveal", 0, 1);
        games.get(4).play("reveal", 0, 3);
        games.get(4).play("reveal", 0, 1);
        games.get(4).play("reveal", 0, 0);
        Callers.edit(games.get(5).token(), "{'bot': true}").send().expect(200);
        backstage.win(games.get(5));

        Reply ended = challenge.get("/results").send().has("{'items/0/name': 'Ada', 'items/0/rank': 1}");
        Reply live = challenge.get("/results").as(challenge.maker()).send();

        assertThat(ended.each("gameId")).isEqualTo(idsOf(games, 1, 0, 4, 2));
        assertThat(live.each("gameId")).isEqualTo(idsOf(games, 1, 0, 4, 3, 2));
        assertThat(live.each("progress")).containsExactly("1.0", "1.0", "0.75", "0.5", "0.25");
        assertThat(live.each("status")).containsExactly("won", "won", "lost", "playing", "lost");
        assertThat(challenge.get("/results?bots=true").send().each("gameId")).isEqualTo(idsOf(games, 5));
        assertThat(challenge
                        .get("/results?around=me&limit=1")
                        .as(games.get(4).token())
                        .send()
                        .each("rank"))
                .containsExactly("3");
        challenge.close().send().expect(200);
        assertThat(challenge.get("/results").send().each("gameId")).isEqualTo(idsOf(games, 1, 0, 4, 3, 2));
    }

    @Test
    void aRacerWhoWinsTooFastMovesToThePrograms() {
        Backstage backstage = new Backstage(database);
        Challenge race = Challenge.make("{'race': true, 'rows': 80, 'cols': 80, 'mines': 5400}");
        Game game = race.begin(Game.newPlayer());
        assertThat(race.get("/results").send().each("status")).containsExactly("playing");

        backstage.win(game);

        race.get("/results").send().has("{'items': []}");
        assertThat(race.get("/results?bots=true").send().each("status")).containsExactly("won");
    }

    @Test
    void aRaceStartsEveryClockAtItsOpeningAndSeatsAHundred() {
        Challenge race =
                Challenge.make("{'race': true, 'opensAt': '" + Instant.now().minusSeconds(60) + "'}");
        Game first = race.begin(Game.newPlayer());
        first.read().has("{'startedAt': " + race.get("").send().at("opensAt") + "}");
        for (int i = 1; i < 100; i++) {
            race.attempt(Game.newPlayer()).sendVerbatim().expect(201);
        }

        race.attempt(Game.newPlayer()).send().refused(409, "seat-taken");
        race.attempt(first.token()).send().expect(200);
        assertThat(race.get("/results?limit=100").send().each("status"))
                .hasSize(100)
                .containsOnly("playing");
    }

    @Test
    void theDailyBoardIsOneForAllAndNeedsNoGuess() {
        Reply daily = Request.get(Challenge.PATH + "/daily")
                .send()
                .has("{'settings/preset': 'intermediate', 'settings/noGuess': true}");
        LocalDate day = LocalDate.parse(daily.string("name"));
        State puzzle = new Backstage(database).puzzleOf(new Challenge(daily.string("id"), null));

        daily.has("{'opensAt': '%sT00:00:00.000Z', 'closesAt': '%sT00:00:00.000Z'}".formatted(day, day.plusDays(1)));
        daily(day).has("{'id': " + daily.at("id") + "}");
        assertThat(LogicChecker.clears(
                        puzzle.field().uncovered(), puzzle.attempt().start()))
                .isTrue();
        for (LocalDate other : List.of(day.plusDays(2), day.minusDays(4000), LocalDate.of(1, 1, 1))) {
            daily(other).refused(404, "not-found");
        }
    }

    /** Nothing that is stored or known decides it, so the same day drawn again is another board. */
    @Test
    void theDailyBoardDoesNotFollowFromItsDate() {
        Set<List<String>> layouts = new HashSet<>();
        for (int i = 0; i < 3; i++) {
            Challenge daily =
                    new Challenge(Request.get(Challenge.PATH + "/daily").send().string("id"), Callers.OPERATOR);
            daily.close().as(Game.newPlayer()).send().refused(403, "forbidden");
            layouts.add(Json.strings(daily.close().send().at("layout")));
            daily.delete().send().expect(204);
        }
        assertThat(layouts).hasSize(3);
    }

    @Test
    void aGroupsChallengeDoesNotExistOutsideIt() {
        String group = Callers.newGroup();
        String teacher = Callers.newUser();
        Challenge challenge = Challenge.make("{}", Callers.inGroup(teacher, group));
        Game game = challenge.begin(Callers.inGroup(Callers.newUser(), group));
        FeedReader feed = new FeedReader();
        game.play("resign");

        for (String outsider : List.of(teacher, Callers.inGroup(teacher, Callers.newGroup()))) {
            for (Request request : List.of(
                    challenge.get(""),
                    challenge.get("/results"),
                    challenge.attempt(null),
                    challenge.close(),
                    challenge.delete())) {
                request.as(outsider).send().refused(404, "not-found");
            }
            Request.get(Challenge.PATH).as(outsider).send().has("{'items': []}");
        }
        assertThat(challenge.get("/results").as(game.token()).send().each("gameId"))
                .containsExactly(game.id());
        feed.resultOf(game).has("{'group': '%s', 'challengeId': '%s'}".formatted(group, challenge.id()));
    }

    @Test
    void resultsReadInAGroupShowOnlyThatGroup() {
        Challenge challenge = Challenge.make("{}");
        Game inside = challenge.begin(Callers.inGroup(Callers.newUser(), Callers.newGroup()));
        Game outside = challenge.begin(Game.newPlayer());
        inside.play("resign");
        outside.play("resign");

        assertThat(challenge.get("/results").as(inside.token()).send().each("gameId"))
                .containsExactly(inside.id());
        assertThat(challenge.get("/results").send().each("gameId"))
                .containsExactlyInAnyOrder(inside.id(), outside.id());
    }

    @Test
    void aBanHidesAResultAndADeletionRemovesTheAttemptButNotTheChallenge() {
        Challenge challenge = Challenge.make("{}");
        Game game = challenge.begin(challenge.maker());
        String player = Callers.idOf(game.token());
        game.play("resign");
        Request results = challenge.get("/results");

        Callers.moderate(player, "{'banned': true}").send().expect(200);
        results.send().has("{'items': []}");
        Callers.moderate(player, "{'banned': false}").send().expect(200);
        assertThat(results.send().each("playerId")).containsExactly(player);
        Callers.delete(player).send().expect(204);

        Eventually.holds(() -> {
            results.send().has("{'items': []}");
            challenge.get("").send().has("{'attempts': 0}");
            game.as(Callers.OPERATOR).get("").send().expect(404);
        });
    }

    @Test
    void attemptsAndSharedBoardsCountInNoStatistics() {
        Game attempt = new Backstage(database).win(Challenge.make("{}").begin(Game.newPlayer()));
        Game shared = Game.create(Game.MINESWEEPER, "{'preset': 'expert', 'shared': true}", attempt.token());
        shared.play("reveal", 4, 4);
        shared.play("resign");
        new FeedReader().catchUp();

        Request.get("/v1/minesweeper/stats").as(attempt.token()).send().has("{'items': []}");
        attempt.name("Ada").send().refused(409, "not-ranked");
    }

    /** Its start, at the right, opens one of its four safe cells. */
    private Challenge small() {
        return new Backstage(database).lay(Challenge.make("{'rows': 1, 'cols': 6, 'mines': 2}"), "*...*.");
    }

    /** Null if the machine was too slow to begin it in time. */
    private static Game shortAttempt() {
        String player = Game.newPlayer();
        Reply made = Challenge.creation("{'closesAt': '" + Instant.now().plusSeconds(1) + "'}", player)
                .sendVerbatim();
        Reply begun = made.status() == 201
                ? new Challenge(made.string("id"), player).attempt(player).sendVerbatim()
                : made;
        return begun.status() == 201 ? Game.of(begun, player) : null;
    }

    private static Reply daily(LocalDate day) {
        return Request.get(Challenge.PATH + "/daily?date=" + day).send();
    }

    private static Instant time(Reply reply, String member) {
        return Instant.parse(reply.string(member));
    }

    private static List<String> idsOf(List<Game> games, int... numbers) {
        return IntStream.of(numbers).mapToObj(number -> games.get(number).id()).toList();
    }
}

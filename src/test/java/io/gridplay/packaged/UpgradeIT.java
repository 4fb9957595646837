package io.gridplay.packaged;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Recording;
import io.gridplay.testing.Recording.Exchange;
import io.gridplay.testing.Recount;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.zonky.test.db.postgres.embedded.EmbeddedPostgres;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The packaged service, started on a database that 1.0.0 wrote. The tests read first, and play afterwards. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeIT {
    private static final int READ = 1;
    private static final int PLAY = 2;
    private static final int FINISH = 3;
    private static final int READ_AGAIN = 4;

    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @AutoClose
    private static EmbeddedPostgres postgres;

    @BeforeAll
    static void upgrade() throws Exception {
        postgres = EmbeddedPostgres.builder()
                .setServerConfig("listen_addresses", "127.0.0.1")
                .setPGStartupWait(Request.PATIENCE)
                .setOutputRedirector(ProcessBuilder.Redirect.DISCARD)
                .start();
        Recording.RELEASE_1_0_0.load(postgres.getPostgresDatabase());
        Recording.FORMAT_1.load(postgres.getPostgresDatabase());
        SERVICE.start(Map.of("QUARKUS_DATASOURCE_JDBC_URL", postgres.getJdbcUrl("postgres", "postgres")));
    }

    @Test
    @Order(READ)
    void everyVersionHistoryListAndScoreReadsTheSame() {
        Recording.expectSame(Server.underTest(), exchanges().filter(exchange -> !exchange.isRetry()));
    }

    @Test
    @Order(READ)
    void everyOldEntryIsInOneOfTheTwoListsOfEachOfItsPeriods() {
        for (String period : List.of("all", "month", "week", "day")) {
            String query = "?date=2027-01-04&period=" + period;
            assertThat(names("beginner" + query)).containsExactly("Ada", "Боб 💣");
            assertThat(names("beginner" + query + "&bots=true")).isEmpty();
            assertThat(names("beginner" + query + "&noGuess=true")).isEmpty();
            assertThat(names("beginner" + query + "&noGuess=true&bots=true")).containsExactly("Cy");
        }
    }

    @Test
    @Order(READ)
    void oldGamesCountInStatisticsButAreNotInTheFeed() throws SQLException {
        try (Connection connection = postgres.getPostgresDatabase().getConnection()) {
            new Recount(connection).expectSameOn(Server.underTest());
        }
        Callers.feed("").send().has("{'items': []}");
    }

    @Test
    @Order(READ)
    void everyKeyedRetryGivesItsFirstReply() {
        Recording.expectSame(Server.underTest(), exchanges().filter(Exchange::isRetry));
    }

    @Test
    @Order(READ)
    void aUsedKeyStillRefusesAnotherRequest() {
        assertThat(exchanges().filter(Exchange::isRetry).map(Exchange::request))
                .filteredOn(request -> request.target().matches(".*/(games|reveal|move)"))
                .isNotEmpty()
                .allSatisfy(request -> request.json(
                                request.target().endsWith("/games") ? otherSettings(request) : otherCell(request))
                        .sendVerbatim()
                        .refused(422, "key-reused"));
    }

    @Test
    @Order(READ)
    void everyVersionHasItsPlayersAndOnlyAnEndedOneAReason() {
        assertThat(OldGame.ALL).allSatisfy(old -> {
            for (int version : old.firstAndLastVersions()) {
                Reply snapshot = old.creator().at(version);
                boolean waiting = snapshot.string("status").equals("waiting");
                assertThat(snapshot.at("players").valueStream())
                        .as("The players of version %d", version)
                        .extracting(player -> player.get("id").asText() + " "
                                + player.get("side").textValue())
                        .isEqualTo(old.players().stream()
                                .limit(waiting ? 1 : 2)
                                .map(player -> player.id() + " " + player.side())
                                .toList());
                assertThat(snapshot.string("endReason"))
                        .as("The end reason of version %d", version)
                        .isEqualTo(snapshot.at("finishedAt").isNull() ? null : old.endReason());
            }
        });
    }

    @Test
    @Order(READ)
    void aGameIsItsPlayersAndNobodyElses() {
        String stranger = Game.newPlayer();
        assertThat(OldGame.ALL).allSatisfy(old -> {
            for (int seat = 0; seat < old.players().size(); seat++) {
                old.seat(seat).read().has("{'yours': true}");
            }
            old.creator().as(stranger).read().has("{'yours': false}");
            old.creator().as(null).read().has("{'yours': false}");
        });
    }

    @Test
    @Order(READ)
    void theHistoryNamesWhoActedWhereTheLogCanTellAndNeverTheWrongPlayer() {
        assertThat(OldGame.ALL).allSatisfy(old -> {
            Reply history = old.creator().get("/history?limit=1000").send().expect(200);
            for (int version = 0; version <= old.version(); version++) {
                String actor = old.players().get(old.by().get(version)).id();
                assertThat(history.string("items/" + version + "/by"))
                        .as("Who made version %d", version)
                        .isIn(old.untold().contains(version) ? Arrays.asList(actor, null) : List.of(actor));
            }
        });
    }

    @Test
    @Order(READ)
    void theFirstRecordedFormatGivesItsReplies() {
        Recording.expectSame(Server.underTest(), Recording.FORMAT_1.exchanges().stream());
    }

    @Test
    @Order(PLAY)
    void anOldInviteStillJoinsAndNoOtherDoes() {
        OldGame waiting = OldGame.named("waiting");
        Game guest = waiting.creator().as(Game.newPlayer());

        guest.join(OldGame.named("waiting as O").invite()).send().refused(403, "forbidden");
        guest.join(waiting.invite()).send().expect(200).has("{'version': 1, 'status': 'playing', 'you': 'O'}");
        guest.as(Game.newPlayer()).join(waiting.invite()).send().refused(409, "seat-taken");
    }

    @Test
    @Order(PLAY)
    void theInviteThatAWaitingGameShowsNowJoinsToo() {
        OldGame.named("waiting as O").creator().seatGuest().read().has("{'status': 'playing', 'you': 'X'}");
    }

    @Test
    @Order(PLAY)
    void aStandingUndoOfferCanBeAccepted() {
        OldGame.named("standing undo offer").creator().play("undo").shows("X..", "...", "...");
    }

    @Test
    @Order(PLAY)
    void theComputerAnswersAMoveInAnOldGame() {
        Game game = OldGame.named("computer moved first").creator();
        Cell free = Boards.cells(game.read().board(), ".").get(0);

        assertThat(Boards.cells(game.play("move", free.row(), free.col()).board(), "X"))
                .hasSize(2);
        assertThat(Boards.cells(game.play("undo").board(), "XO")).hasSize(1);
    }

    @Test
    @Order(PLAY)
    void anOldWinCanStillBeNamed() {
        OldGame.named("ranked but not named").creator().name("Cy").send().expect(200);

        assertThat(names("beginner")).containsExactlyInAnyOrder("Ada", "Боб 💣", "Cy");
    }

    @Test
    @Order(PLAY)
    void anOldTokenMakesANewGameThatListsFirst() {
        Game old = OldGame.named("made without a token").creator();
        Game made = Game.create(old.kind(), "{}", old.token());

        assertThat(Request.get("/v1/minesweeper/games").as(old.token()).send().each("id"))
                .containsExactly(made.id(), old.id());
    }

    @Test
    @Order(PLAY)
    void aRestartKeepsTheSettingsAndBothPlayers() {
        OldGame old = OldGame.named("remote, drawn");

        Game next = old.seat(1).restart();

        next.read().has("{'you': 'X', 'settings': " + old.creator().read().at("settings") + "}");
        next.as(old.creator().token()).read().has("{'you': 'O'}");
    }

    /** The new entries are packed behind the rows of 1.0.0, and pass a checkpoint. */
    @Test
    @Order(PLAY)
    void aLongGameGoesOnInThePackedLog() {
        Game game = OldGame.named("long and in play").creator();
        List<String> history = game.history();
        List<Request> requests = Stream.generate(() -> game.batch("flag", Collections.nCopies(101, new Cell(2, 2)))
                        .keyed())
                .limit(12)
                .toList();

        List<Reply> replies = requests.stream().map(Request::send).toList();

        assertThat(game.history()).startsWith(history.toArray(String[]::new)).hasSize(history.size() + 12);
        for (int i = 0; i < requests.size(); i++) {
            requests.get(i).send().sameAs(replies.get(i));
            game.at(history.size() + i).sameAs(replies.get(i));
        }
    }

    @Test
    @Order(PLAY)
    void aGameWithAGuestIsStillTheirsToo() {
        OldGame shared = OldGame.named("joined");

        shared.creator().delete().send().refused(409, "shared-game");
        shared.seat(1).step(0).send().refused(409, "not-your-turn");
        shared.creator().as(Game.newPlayer()).step(0).send().refused(403, "forbidden");
    }

    /** The waiting games have tests of their own. */
    @Test
    @Order(FINISH)
    void everyUnfinishedGameTakesAMoveAndEnds() {
        assertThat(OldGame.ALL)
                .filteredOn(game -> game.endReason() == null && !game.about().startsWith("waiting"))
                .isNotEmpty()
                .allSatisfy(UpgradeIT::moveAndResign);
    }

    @Test
    @Order(READ_AGAIN)
    void oldVersionsAndRetriesReadTheSameOnceTheirGamesHaveEndedAndBeenPacked() {
        Recording.expectSame(
                Server.underTest(),
                exchanges()
                        .filter(exchange -> exchange.isRetry()
                                || exchange.request().target().contains("?version=")));
    }

    @Test
    @Order(READ_AGAIN)
    void theNewMembersOfOldVersionsStayAsWell() {
        theHistoryNamesWhoActedWhereTheLogCanTellAndNeverTheWrongPlayer();
        everyVersionHasItsPlayersAndOnlyAnEndedOneAReason();
    }

    private static void moveAndResign(OldGame old) {
        Game creator = old.creator();
        Reply before = creator.read();
        boolean mines = old.kind().equals(Game.MINESWEEPER);
        Game mover = mines || old.players().size() == 1 || before.at("turn").equals(before.at("you"))
                ? creator
                : old.seat(1);
        Cell free = Boards.cells(before.board(), ".").get(0);
        List<String> history = creator.history();

        Reply moved = mover.play(mines ? "flag" : "move", free.row(), free.col());

        assertThat(moved.version()).isEqualTo(before.version() + 1);
        assertThat(moved.board().get(free.row()).charAt(free.col())).isNotEqualTo('.');
        creator.play("resign").has("{'endReason': 'resigned'}");
        creator.at(before.version()).sameAs(before);
        mover.at(moved.version()).sameAs(moved);
        assertThat(creator.history()).startsWith(history.toArray(String[]::new)).hasSize(moved.version() + 2);
    }

    private static List<String> names(String leaderboard) {
        return Request.get("/v1/minesweeper/leaderboards/" + leaderboard)
                .send()
                .expect(200)
                .each("name");
    }

    private static Stream<Exchange> exchanges() {
        return Recording.RELEASE_1_0_0.exchanges().stream();
    }

    private static String otherSettings(Request create) {
        return create.target().contains(Game.MINESWEEPER) ? "{'rows': 7, 'cols': 7, 'mines': 7}" : "{'rows': 7}";
    }

    private static String otherCell(Request move) {
        return Json.cell(Json.parse(move.body()).get("row").asInt() == 0 ? 1 : 0, 0);
    }
}

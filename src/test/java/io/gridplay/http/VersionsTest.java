package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class VersionsTest {
    @EveryGame
    void aNewGameIsAtVersionZeroWithItsClockStopped(String kind) {
        Reply game = Game.any(kind).read().has("""
                {'version': 0, 'moves': 0, 'startedAt': null, 'finishedAt': null, 'elapsedMs': 0, 'nextGameId': null}""");

        assertThat(game.string("createdAt")).matches("\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d:\\d\\d\\.\\d{3}Z");
        assertThat(game.header("ETag")).isEqualTo("\"0\"");
        assertThat(game.header("Cache-Control"))
                .as("A cache would show one caller's view to the next")
                .isEqualTo("no-store");
        assertThat(game.header("Date")).endsWith("GMT");
    }

    @EveryGame
    void aVersionAlwaysReadsTheSame(String kind) {
        Game game = Game.any(kind);
        List<Reply> seen =
                List.of(game.read(), game.step(0).send(), game.step(1).send(), game.play("resign"));
        game.restart();

        for (int version = 0; version < seen.size(); version++) {
            Reply past = game.at(version).has("{'version': " + version + "}").sameAs(seen.get(version));
            assertThat(past.header("ETag")).isEqualTo("\"" + version + "\"");
        }
        game.at(4).sameAs(game.read());
        game.get("?version=5").send().refused(404, "not-found");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x", "-1", "1.5", "0&version=1"})
    void refusesAVersionThatIsNoNumber(String version) {
        Game.any(Game.TICTACTOE).get("?version=" + version).send().blames("version");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"1\"|304", "W/\"1\"|304", "\"0\", \"1\"|304", "*|304", "\"0\"|200", "\"11\"|200"})
    void ifNoneMatchSparesTheBody(String tags, int status) {
        Game game = Game.any(Game.TICTACTOE);
        game.step(0).send();

        Reply reply = game.get("").header("If-None-Match", tags).send().expect(status);

        assertThat(reply.header("ETag")).isEqualTo("\"1\"");
        assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"\"1\"|200", "W/\"1\"|200", "\"0\", \"1\"|200", "*|200", "\"0\"|412", "W/\"0\"|412", "\"2\"|412"})
    void ifMatchGuardsACommand(String tags, int status) {
        Game game = Game.any(Game.MINESWEEPER);
        game.step(0).send();

        game.step(1).header("If-Match", tags).send().expect(status);

        game.read().has(status == 200 ? "{'version': 2}" : "{'version': 1}");
    }

    @Test
    void headAnswersLikeGetWithoutABodyEvenForAStream() {
        Game game = Game.any(Game.TICTACTOE);

        Reply snapshot = new Request("HEAD", game.path()).sendVerbatim().expect(200);
        Reply stream =
                new Request("HEAD", game.path() + "/events").sendVerbatim().expect(200);

        assertThat(snapshot.header("ETag")).isEqualTo(game.read().header("ETag"));
        assertThat(snapshot.text() + stream.text()).isEmpty();
    }

    @EveryGame
    void ifMatchAlsoGuardsResignRestartAndDelete(String kind) {
        Game game = Game.any(kind);
        Reply before = game.step(0).send();

        for (Request request : List.of(game.post("resign"), game.post("restart"), game.delete())) {
            request.ifMatch(0).send().refused(412, "stale-version");
        }
        game.read().sameAs(before);
        game.delete().ifMatch(1).send().expect(204);
    }

    @Test
    void aStaleCommandIsRefusedEvenIfItWouldChangeNothing() {
        Game game = Game.any(Game.MINESWEEPER);
        game.step(0).send();
        game.post("chord").json(Json.cell(5, 5)).ifMatch(0).send().refused(412, "stale-version");
    }

    @Test
    void sixteenClientsOnOneGameLoseNoMove() {
        Game game = Game.minesweeper("{'preset': 'intermediate'}");

        List<List<Integer>> confirmed = Crowd.of(
                16,
                row -> IntStream.range(0, 10)
                        .mapToObj(col -> game.post("flag")
                                .json(Json.cell(row, col))
                                .sendVerbatim()
                                .expect(200)
                                .number("version"))
                        .toList());

        assertThat(confirmed.stream().flatMap(List::stream).sorted())
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 160).boxed().toList());
        assertThat(game.read().has("{'version': 160}").board()).containsOnly("FFFFFFFFFF......");
        List<String> history = game.history();
        for (int row = 0; row < 16; row++) {
            for (int col = 0; col < 10; col++) {
                assertThat(history.get(confirmed.get(row).get(col))).isEqualTo("flag %d %d flag", row, col);
            }
        }
    }

    @Test
    void ofSixteenClientsWithTheSameIfMatchOneSucceeds() {
        Game game = Game.minesweeper("{'preset': 'intermediate'}");

        List<Integer> statuses =
                Crowd.of(16, col -> game.step(col).ifMatch(0).sendVerbatim().status());

        assertThat(statuses).containsOnly(200, 412).containsOnlyOnce(200);
        game.read().has("{'version': 1, 'minesLeft': 39}");
    }

    @Test
    void ofSixteenClientsAfterTheSameCellOneGetsIt() {
        Game game = Game.any(Game.TICTACTOE);

        assertThat(Crowd.of(16, client -> game.step(0).sendVerbatim().status()))
                .containsOnly(200, 409)
                .containsOnlyOnce(200);
        game.read().shows("X..", "...", "...");
    }
}

package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class TextBoardTest {
    @Test
    void drawsTheBoardWithItsNumbersAndAStatusLine() {
        Game game = Game.any(Game.TICTACTOE);

        assertThat(text(game.step(1))).isEqualTo("""
                   0 1 2
                0  . X .
                1  . . .
                2  . . .

                playing: O to move, version 1
                id: %s
                """, game.id());
    }

    @Test
    void columnsStayAlignedPastNine() {
        Game game = Game.ticTacToe("{'rows': 11, 'cols': 12}");

        List<String> lines =
                text(game.post("move").json(Json.cell(10, 11))).lines().toList();

        assertThat(lines.subList(0, 12))
                .extracting(String::length)
                .containsOnly(lines.get(0).length());
        assertThat(lines.get(0)).endsWith(" 9 10 11");
        assertThat(lines.get(11)).startsWith("10 ").endsWith(" X");
    }

    @Test
    void givesWhatTheCallerNeedsToGoOnAndOthersNoSecret() {
        String created = text(Game.creation(Game.TICTACTOE, "{'opponent': 'remote'}"));
        Game game = new Game(Game.TICTACTOE, line(created, "id"), line(created, "token"));

        assertThat(text(game.as(null).get(""))).contains("waiting").doesNotContain("token", "invite");
        assertThat(text(game.as(Game.newPlayer()).join(line(created, "invite"))))
                .contains("playing");
        game.step(0).send().expect(200);
    }

    @EveryGame
    void everyCallThatReturnsASnapshotCanDrawIt(String kind) {
        Game game = Game.any(kind);

        for (Request request :
                List.of(game.step(0), game.get("?version=0"), game.post("resign"), game.post("restart"))) {
            assertThat(text(request)).startsWith("   0 1 2").contains("id: ");
        }
    }

    @Test
    void theTextIsNeverTakenForTheCachedJson() {
        Game game = Game.any(Game.MINESWEEPER);
        Reply reply = game.get("").header("Accept", "text/plain").send();

        assertThat(reply.header("ETag")).isNotEqualTo(game.read().header("ETag"));
        assertThat(reply.header("Cache-Control")).isEqualTo("no-store");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                                                          | application/json
            */*                                           | application/json
            text/plain, application/json                  | application/json
            application/json, text/plain, */*             | application/json
            text/html, application/xml;q=0.9, */*;q=0.8   | application/json
            text/plain;q=0.5, */*                         | application/json
            text/*                                        | text/plain
            TEXT/PLAIN; charset=utf-8                     | text/plain
            application/json;q=0.5, text/plain            | text/plain
            application/json;q=0, */*                     | text/plain
            """)
    void acceptChoosesAndATieMeansJson(String accept, String chosen) {
        assertThat(Game.any(Game.TICTACTOE)
                        .get("")
                        .header("Accept", accept)
                        .sendVerbatim()
                        .expect(200)
                        .mediaType())
                .isEqualTo(chosen);
    }

    private static String text(Request request) {
        Reply reply = request.header("Accept", "text/plain").send();
        assertThat(reply.mediaType()).as("%s", reply).isEqualTo("text/plain");
        return reply.text();
    }

    private static String line(String text, String name) {
        return text.lines()
                .filter(line -> line.startsWith(name + ": "))
                .findFirst()
                .orElseThrow()
                .substring(name.length() + 2);
    }
}

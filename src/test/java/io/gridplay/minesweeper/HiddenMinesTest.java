package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two games that differ only in their hidden mines answer alike until one ends. */
@QuarkusTest
class HiddenMinesTest {
    /** The same in the three left columns, where all the reveals go, and with different 3BV. */
    private static final String[] ONE = {"..*...*.", "........", "..*.....", "......**", "..*....."};

    private static final String[] OTHER = {"..*.....", "....*...", "..*.....", ".....*..", "..*....*"};

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyCallAnswersAlike(boolean winByFlags) {
        Game one = create(ONE, winByFlags);
        Game other = create(OTHER, winByFlags);

        assertThat(transcript(one)).hasSizeGreaterThan(100).containsExactlyElementsOf(transcript(other));

        assertThat(one.play("resign").at("layout"))
                .isNotEqualTo(other.play("resign").at("layout"));
        assertThat(masked(one.at(3))).isEqualTo(masked(other.at(3)));
    }

    private static Game create(String[] layout, boolean winByFlags) {
        return Game.minesweeper("{'winByFlags': " + winByFlags + ", 'layout': " + Json.array(List.of(layout)) + "}");
    }

    private static List<String> transcript(Game game) {
        List<Request> commands = List.of(
                game.post("flag").json(Json.cell(0, 6)),
                game.post("reveal").json(Json.cell(0, 6)),
                game.post("reveal").json(Json.cell(0, 0)),
                game.post("chord").json(Json.cell(1, 4)),
                game.post("flag").json("{'row': 1, 'col': 4, 'mark': 'question'}"),
                game.batch(
                        "flag",
                        List.of(new Cell(0, 2), new Cell(2, 2), new Cell(4, 2), new Cell(3, 6), new Cell(3, 5))),
                game.post("chord").json(Json.cell(1, 1)),
                game.batch("reveal", List.of(new Cell(3, 7), new Cell(9, 9))),
                game.post("reveal").json(Json.cell(3, 7)).ifMatch(0));
        List<Request> reads = List.of(
                game.get(""),
                game.as(null).get(""),
                game.get("").header("Accept", "text/plain"),
                game.get("?version=0"),
                game.get("/history"),
                game.get("/score"),
                game.name("Ada"),
                game.post("hint"),
                Request.get("/v1/minesweeper/games").as(game.token()));
        List<String> transcript = new ArrayList<>();
        try (Watcher watcher = new Watcher(game)) {
            for (Request command : commands) {
                transcript.add(masked(command.sendVerbatim()));
                reads.forEach(read -> transcript.add(masked(read.sendVerbatim())));
                transcript.add(masked(watcher.awaitVersion(
                        game.read().has("{'finishedAt': null}").number("version"))));
                transcript.add(watcher.versions().toString());
            }
        }
        return transcript;
    }

    /** All of a reply but its ids and times, and its length, which depends on the times. */
    private static String masked(Reply reply) {
        Map<String, String> headers = new TreeMap<>(reply.headers());
        headers.keySet().removeAll(Set.of("date", "content-length", "x-request-id"));
        return (reply.status() + " " + headers + " " + reply.text())
                .replaceAll(
                        "\\p{XDigit}{8}-[\\p{XDigit}-]{27}|\\d{4}-[\\dT:.-]+Z|\"elapsedMs\":\\d+|[\\d.]+ m?s\\b", "_");
    }
}

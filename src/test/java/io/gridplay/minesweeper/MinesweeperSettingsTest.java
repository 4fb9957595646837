package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class MinesweeperSettingsTest {
    @ParameterizedTest
    @CsvSource({
        "0,beginner,9,9,10,all,false",
        "1,intermediate,16,16,40,all,false",
        "2,advanced,22,22,99,all,false",
        "3,expert,16,30,99,all,false",
        "4,casual,12,12,16,orthogonal,true"
    })
    void thePresets(int position, String preset, int rows, int cols, int mines, String cascade, boolean winByFlags) {
        JsonNode settings = Json.of("""
                {'preset': '%s', 'rows': %d, 'cols': %d, 'mines': %d, 'firstClick': 'opening', 'noGuess': false,
                 'cascade': '%s', 'winByFlags': %b, 'shared': false}""".formatted(preset, rows, cols, mines, cascade, winByFlags));

        Reply game = Game.minesweeper("{'preset': '" + preset + "'}")
                .read()
                .has("{'status': 'ready', 'ranked': true, 'minesLeft': " + mines + ", 'layout': null, 'stats': null}");

        assertThat(game.at("settings")).isEqualTo(settings);
        assertThat(game.board()).hasSize(rows).containsOnly(".".repeat(cols));
        assertThat(Request.get("/v1/minesweeper/presets").send().at("items/" + position))
                .isEqualTo(settings);
        assertThat(Game.minesweeper(settings.toString())
                        .read()
                        .has("{'ranked': true}")
                        .at("settings"))
                .isEqualTo(settings);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {}                                           | {'settings/preset': 'beginner', 'ranked': true}
            {'noGuess': true}                            | {'settings/noGuess': true, 'ranked': true}
            {'seed': 'daily'}                            | {'settings/preset': 'beginner', 'ranked': false}
            {'firstClick': 'safe'}                       | {'settings/firstClick': 'safe', 'ranked': false}
            {'winByFlags': true}                         | {'settings/winByFlags': true, 'ranked': false}
            {'preset': 'casual', 'cascade': 'all'}       | {'settings/cascade': 'all', 'ranked': false}
            {'preset': 'expert', 'mines': 99}            | {'settings/cols': 30, 'ranked': true}
            {'rows': 9, 'cols': 9, 'mines': 10}          | {'settings/preset': null, 'ranked': false}
            {'rows': 4, 'cols': 4, 'mines': 7}           | {'settings/firstClick': 'opening'}
            {'rows': 4, 'cols': 4, 'mines': 8}           | {'settings/firstClick': 'safe'}
            {'rows': 1, 'cols': 4, 'mines': 1}           | {'settings/firstClick': 'opening'}
            {'rows': 1, 'cols': 2, 'mines': 1}           | {'settings/firstClick': 'safe'}
            {'rows': 256, 'cols': 256, 'mines': 65535}   | {'minesLeft': 65535}
            {'layout': ['*1.', '11*']}                   | {'settings/firstClick': 'any', 'settings/mines': 2, 'settings/cols': 3, 'ranked': false}
            {'layout': ['*.'], 'rows': 1, 'mines': 1}    | {'settings/preset': null}
            """)
    void defaultsAreFilledInAndTheSettingsGoRound(String settings, String expected) {
        JsonNode filled = Game.minesweeper(settings).read().has(expected).at("settings");

        assertThat(Game.minesweeper(filled.toString()).read().at("settings")).isEqualTo(filled);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'preset': 'huge'}                                            | preset
            {'preset': 3}                                                 | preset
            {'preset': 'expert', 'rows': 30}                              | rows
            {'difficulty': 'expert'}                                      | difficulty
            {'rows': 9, 'cols': 9}                                        | mines
            {'rows': 0, 'cols': 9, 'mines': 1}                            | rows
            {'rows': 9, 'cols': 257, 'mines': 1}                          | cols
            {'rows': 9, 'cols': 9, 'mines': 0}                            | mines
            {'rows': 9, 'cols': 9, 'mines': 81}                           | mines
            {'rows': 4, 'cols': 4, 'mines': 8, 'firstClick': 'opening'}   | firstClick
            {'cascade': 'diagonal'}                                       | cascade
            {'winByFlags': 'yes'}                                         | winByFlags
            {'seed': true}                                                | seed
            {'layout': ['*.', '.']}                                       | layout
            {'layout': ['*x']}                                            | layout
            {'layout': [' *.', '*. ']}                                    | layout
            {'layout': ['..']}                                            | layout
            {'layout': ['**']}                                            | layout
            {'layout': ['']}                                              | layout
            {'layout': ['*.', null]}                                      | layout
            {'layout': 7}                                                 | layout
            {'layout': ['*.'], 'mines': 2}                                | mines
            {'layout': ['*.'], 'preset': 'expert'}                        | preset
            {'layout': ['*.'], 'seed': 'a'}                               | seed
            {'layout': ['*.'], 'noGuess': true}                           | noGuess
            {'layout': ['*.'], 'firstClick': 'safe'}                      | firstClick
            {'noGuess': true, 'firstClick': 'safe'}                       | noGuess
            {'noGuess': true, 'rows': 4, 'cols': 9, 'mines': 3}           | noGuess
            {'noGuess': true, 'rows': 30, 'cols': 30, 'mines': 600}       | noGuess
            """)
    void unsoundSettingsAreRefusedByName(String settings, String field) {
        Reply refusal = Game.creation(Game.MINESWEEPER, settings).send().refused(400, "invalid-request");

        assertThat(refusal.at("errors")).isNotEmpty();
        assertThat(refusal.string("detail")).contains(field);
    }

    @Test
    void aSeedHasUpTo64CharactersAndALayoutUpTo256ASide() {
        Game.creation(Game.MINESWEEPER, "{'seed': '" + "💣".repeat(64) + "'}")
                .send()
                .expect(201);
        Game.creation(Game.MINESWEEPER, "{'seed': '" + "s".repeat(65) + "'}")
                .send()
                .blames("seed");
        Game.creation(Game.MINESWEEPER, "{'layout': ['*" + ".".repeat(256) + "']}")
                .send()
                .refused(400, "invalid-request");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void theSameSeedAndFirstRevealGiveTheSameBoardAfterARestartToo(boolean noGuess) {
        String settings = "{'preset': 'expert', 'noGuess': " + noGuess + ", 'seed': '%s'}";
        Game game = Game.minesweeper(settings.formatted("daily"));
        List<String> layout = uncover(game);
        Game again = game.restart();

        assertThat(again.read().has("{'ranked': false}").text()).doesNotContain("daily");
        assertThat(uncover(again)).isEqualTo(layout);
        assertThat(uncover(Game.minesweeper(settings.formatted("daily")))).isEqualTo(layout);
        assertThat(uncover(Game.minesweeper(settings.formatted("Daily")))).isNotEqualTo(layout);
    }

    @Test
    void aFinishedGamesLayoutCanBePostedBackAndCarriesOverARestart() {
        List<String> layout = uncover(Game.minesweeper("{'preset': 'expert'}"));
        Game copy = Game.layout(layout.toArray(String[]::new));

        assertThat(uncover(copy)).isEqualTo(layout);
        assertThat(uncover(copy.restart())).isEqualTo(layout);
    }

    static List<String> uncover(Game game) {
        game.play("reveal", 8, 8);
        return Json.strings(game.play("resign").at("layout"));
    }
}

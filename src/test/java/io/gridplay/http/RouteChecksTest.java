package io.gridplay.http;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.quarkus.test.junit.QuarkusTest;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@QuarkusTest
class RouteChecksTest {
    @Test
    void everyCallRefusesAnUnknownQueryName() {
        String token = Game.newPlayer();
        assertThat(Contract.served().operations()).isNotEmpty().allSatisfy(operation -> {
            String path =
                    operation.path().replaceAll("\\{\\w+}", UUID.randomUUID().toString());
            new Request(operation.method(), path + "?colour=red")
                    .as(path.startsWith("/v1/admin/") ? Callers.OPERATOR : token)
                    .send()
                    .blames("colour");
        });
    }

    @ParameterizedTest
    @CsvSource({"preset,expert,preset", "no_guess,true,noGuess"})
    void aSettingInTheQueryIsSentToTheBodyAndMakesNoGame(String name, String value, String member) {
        String token = Game.newPlayer();

        assertThat(Request.post("/v1/minesweeper/games?" + name + "=" + value)
                        .as(token)
                        .send()
                        .blames(name)
                        .string("detail"))
                .contains("JSON body", '"' + member + '"');
        Request.get("/v1/minesweeper/games").as(token).send().has("{'items': []}");
    }

    @Test
    void aMisspeltNameGetsTheRightOnes() {
        assertThat(Request.get("/v1/minesweeper/leaderboards/expert?no_guess=true")
                        .send()
                        .blames("no_guess")
                        .string("detail"))
                .contains("noGuess", "limit", "cursor");
    }

    @Test
    void namesThatStartWithAnUnderscoreAreLetThrough() {
        Game game = Game.any(Game.MINESWEEPER);
        game.step(0).send().expect(200);

        game.get("?_=1700000000&version=0&_utm").send().expect(200).has("{'version': 0}");
        game.get("?").sendVerbatim().expect(200).has("{'version': 1}");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "/v1/minesweeper/games|GET, HEAD, POST, OPTIONS",
                "/v1/tictactoe/games/1|DELETE, GET, HEAD, OPTIONS",
                "/v1/minesweeper/games/1/reveal|POST, OPTIONS"
            })
    void optionsListsThePathsOwnMethods(String path, String methods) {
        assertThat(new Request("OPTIONS", path).send().expect(200).header("Allow"))
                .isEqualTo(methods);
    }

    @Test
    void optionsFindsNoUnknownPath() {
        new Request("OPTIONS", "/v1/minesweeper/nothing").send().refused(404, "not-found");
    }
}

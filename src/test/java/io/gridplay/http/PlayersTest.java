package io.gridplay.http;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Contract;
import io.gridplay.testing.EveryGame;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.function.Function;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class PlayersTest {
    @Inject
    DataSource database;

    @EveryGame
    void onlyTheCreateThatMakesAPlayerCarriesAToken(String kind) {
        Reply first = Request.post("/v1/" + kind + "/games").send().expect(201);
        Game game = new Game(kind, first.string("id"), first.string("token"));

        assertThat(first.header("Location")).endsWith(game.path());
        assertThat(first.header("Cache-Control")).contains("no-store");
        game.read().has("{'token': null}");
        game.step(0).send().expect(200).has("{'token': null}");
        Game.creation(kind, "{}").as(game.token()).send().expect(201).has("{'token': null}");
    }

    @Test
    void aTokenIsLongNeverCachedAndStoredOnlyAsAHash() {
        Reply player = Request.post("/v1/players").send().expect(201);
        String token = player.string("token");
        byte[] bits = Base64.getUrlDecoder().decode(token);

        assertThat(bits.length).isGreaterThanOrEqualTo(16);
        assertThat(Game.newPlayer()).isNotEqualTo(token);
        assertThat(player.header("Cache-Control")).contains("no-store");
        assertThat((String) new Sql(database)
                        .value(
                                "select p::text || t::text from player p join token t on t.player = p.id where p.id = ?::uuid",
                                player.string("id")))
                .doesNotContain(
                        token, HexFormat.of().formatHex(bits), HexFormat.of().formatHex(token.getBytes(UTF_8)));
    }

    @Test
    void oneTokenServesForBothKindsOfGame() {
        String token = Game.newPlayer();
        Game.create(Game.MINESWEEPER, "{}", token).step(0).send().expect(200);
        Game.create(Game.TICTACTOE, "{}", token).step(0).send().expect(200);
    }

    @Test
    void everyCallThatReadsATokenRefusesOneThatWasNeverIssued() {
        List<Contract.Operation> guarded = Contract.served().operations().stream()
                .filter(operation -> !operation.spec().path("security").isEmpty())
                .toList();

        assertThat(guarded).hasSizeGreaterThanOrEqualTo(23);
        for (Contract.Operation operation : guarded) {
            Request request = new Request(
                    operation.method(),
                    operation.path().replaceAll("\\{\\w+}", UUID.randomUUID().toString()));
            Reply reply = request.as("never-issued").send().refused(401, "unauthorized");
            assertThat(reply.header("WWW-Authenticate")).startsWith("Bearer").contains("error=\"invalid_token\"");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bearer", "Bearer null", "Basic dXNlcjpwYXNz", "token"})
    void aMalformedAuthorizationIsNeverTakenAsAnonymous(String header) {
        Game.creation(Game.TICTACTOE, "{}")
                .header("Authorization", header)
                .send()
                .refused(401, "unauthorized");
    }

    @Test
    void theSchemeMayBeInAnyCase() {
        Game game = Game.any(Game.TICTACTOE);
        game.step(0).header("Authorization", "bearer " + game.token()).send().expect(200);
    }

    @EveryGame
    void anyoneMayWatchButOnlyAPlayerMayChange(String kind) {
        Game game = Game.any(kind);
        Reply before = game.read();
        Game stranger = game.as(Game.newPlayer());
        Function<Game, List<Request>> changes =
                caller -> List.of(caller.step(0), caller.post("resign"), caller.post("restart"), caller.delete());

        changes.apply(game.as(null)).forEach(request -> request.send().refused(401, "unauthorized"));
        changes.apply(stranger).forEach(request -> request.send().refused(403, "forbidden"));

        stranger.read().sameAs(before.toSpectator());
        game.as(null).read().sameAs(before.toSpectator());
        assertThat(game.as(null).history()).containsExactly("create");
    }
}

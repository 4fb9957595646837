package io.gridplay.packaged;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.restassured.RestAssured;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.NullSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

/** The service as it comes, with no setting but its address and folder. */
class PackagedServiceIT {
    @RegisterExtension
    static final PackagedService SERVICE = new PackagedService();

    @BeforeAll
    static void start() throws IOException {
        SERVICE.start(Map.of());
    }

    @Test
    void theCommittedContractIsTheOneThatIsServed() throws IOException {
        JsonNode served = new YAMLMapper()
                .readTree(Request.get("/q/openapi").sendVerbatim().expect(200).text());
        JsonNode committed =
                new YAMLMapper().readTree(Path.of("openapi", "openapi.yaml").toFile());

        assertThat(served.equals(committed))
                .withFailMessage(
                        "openapi/openapi.yaml is not what the service serves. If the change is meant, run: cp target/openapi/openapi.yaml openapi/")
                .isTrue();
    }

    @Test
    void swaggerUiIsThere() {
        assertThat(Request.get("/q/swagger-ui/").send().expect(200).text()).contains("url: '../openapi'");
    }

    @Test
    void everyExampleRunsAsItStands() {
        List<Contract.Operation> withBodies = Contract.served().operations().stream()
                .filter(operation -> operation.spec().has("requestBody"))
                .toList();

        assertThat(withBodies).isNotEmpty().allSatisfy(operation -> {
            JsonNode examples = operation.spec().at("/requestBody/content/application~1json/examples");
            assertThat(examples)
                    .as("Examples of %s", operation.id())
                    .isNotEmpty()
                    .allSatisfy(example -> {
                        Reply reply = request(operation, (ObjectNode)
                                        example.get("value").deepCopy())
                                .send();
                        assertThat(reply.status())
                                .as("%s with %s: %s", operation.id(), example, reply)
                                .isIn(200, 201);
                    });
        });
    }

    @Test
    void everythingSurvivesAKillAndARestart() throws IOException {
        Game won = winARankedGame();
        won.name("Ada").send().expect(200);
        Game host = Game.ticTacToe("{'opponent': 'remote'}");
        Game guest = host.seatGuest();
        Game waiting = Game.ticTacToe("{'opponent': 'remote'}");
        List<Request> repeatable = List.of(
                won.get(""),
                won.get("?version=1"),
                won.get("/history"),
                Request.get("/v1/minesweeper/leaderboards/intermediate"),
                Request.get("/v1/minesweeper/leaderboards/intermediate?bots=true"),
                waiting.get(""),
                host.step(0).key("k"),
                Request.get("/v1/tictactoe/games").as(guest.token()));
        List<Reply> before =
                repeatable.stream().map(request -> request.send().expect(200)).toList();

        SERVICE.kill();
        SERVICE.start(Map.of());

        for (int i = 0; i < before.size(); i++) {
            repeatable.get(i).send().sameAs(before.get(i));
        }
        waiting.seatGuest();
        guest.play("move", 1, 0);
        host.play("move", 0, 1);
        guest.play("move", 1, 1);
        host.play("move", 0, 2).shows("XXX", "OO.", "...").has("{'winner': 'X'}");
    }

    /** Large bodies share a sixteenth of the heap, which here is about 18 of these. */
    @Test
    void stalledUploadsHoldUpNoMoveAndAbandonedOnesFreeTheirMemory() throws IOException {
        Request large = Game.creation(Game.TICTACTOE, "{}" + " ".repeat(1_000_000));
        byte[] unfinished = ("POST /v1/tictactoe/games HTTP/1.1\r\nHost: localhost\r\nContent-Length: 1000000\r\n\r\n"
                        + " ".repeat(900_000))
                .getBytes(UTF_8);
        List<Socket> stalled = new ArrayList<>();
        try {
            Reply reply;
            do {
                Socket socket = new Socket(InetAddress.getLoopbackAddress(), RestAssured.port);
                stalled.add(socket);
                socket.getOutputStream().write(unfinished);
                reply = large.sendVerbatim();
            } while (reply.status() == 201 && stalled.size() < 60);

            assertThat(reply.refused(503, "unavailable").header("Retry-After")).isNotNull();
            Game.any(Game.TICTACTOE).step(0).send().expect(200);
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }

        await().atMost(Request.PATIENCE).until(() -> large.sendVerbatim().status() == 201);
        for (int i = 0; i < 20; i++) {
            large.sendVerbatim().expect(201);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "fsync,on",
        "synchronous_commit,on",
        "full_page_writes,on",
        "listen_addresses,127.0.0.1",
        "unix_socket_directories,''"
    })
    void theEmbeddedDatabaseIsDurableAndLocal(String setting, String value) throws IOException {
        assertThat(new Sql(SERVICE.database()).value("select current_setting(?)", setting))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @NullSource
    @ValueSource(strings = "postgres")
    void theEmbeddedDatabaseLetsNobodyInWithoutItsPassword(String password) throws IOException {
        PGSimpleDataSource database = SERVICE.database();
        assertThat(new Sql(database).column("select auth_method from pg_hba_file_rules"))
                .containsOnly("scram-sha-256");
        database.setPassword(password);

        assertThatThrownBy(database::getConnection)
                .isInstanceOf(SQLException.class)
                .hasMessageContaining("password");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyItsOwnerCanOpenTheEmbeddedDatabasesFolder() throws IOException {
        assertThat(Files.getPosixFilePermissions(SERVICE.databaseFolder()))
                .isEqualTo(PosixFilePermissions.fromString("rwx------"));
    }

    /** On a default game, but for the two calls that need a certain one. Only the invite has to be filled in. */
    private static Request request(Contract.Operation operation, ObjectNode example) {
        if (operation.path().matches("/v1/(admin/)?players.*")) {
            String token = Game.newPlayer();
            return new Request(operation.method(), operation.path().replace("{id}", Callers.idOf(token)))
                    .as(operation.path().contains("admin") ? Callers.OPERATOR : token)
                    .body(example.toString());
        }
        Game game = switch (operation.id()) {
            case "nameMinesweeperScore" -> winARankedGame();
            case "joinTicTacToeGame", "joinMinesweeperGame" -> {
                Game host = operation.path().contains(Game.TICTACTOE)
                        ? Game.ticTacToe("{'opponent': 'remote'}")
                        : Game.minesweeper("{'shared': true}");
                example.put("invite", host.read().string("invite"));
                yield host.as(Game.newPlayer());
            }
            case "drawTicTacToeGame", "undoTicTacToeMove" -> {
                Game host = Game.ticTacToe("{'opponent': 'remote'}");
                host.seatGuest();
                host.play("move", 0, 0);
                yield host;
            }
            default -> Game.any(operation.path().split("/", -1)[2]);
        };
        return new Request(operation.method(), operation.path().replace("{id}", game.id()))
                .as(game.token())
                .body(example.toString());
    }

    /** Plays what the analysis advises, and starts again after a loss. It wins about nine games in ten. */
    static Game winARankedGame() {
        for (int attempt = 0; attempt < 30; attempt++) {
            Game game = Game.minesweeper("{'preset': 'intermediate'}");
            Reply now = game.read();
            while (now.at("finishedAt").isNull()) {
                Reply advice = Request.post("/v1/minesweeper/analysis")
                        .json("{'board': " + now.at("board") + ", 'mines': 40}")
                        .sendVerbatim();
                List<Cell> safe = Boards.cells(advice.at("safeCells"));
                now = game.batch(
                                "reveal",
                                safe.isEmpty() || now.number("moves") == 0
                                        ? List.of(Boards.cell(advice.at("best")))
                                        : safe)
                        .sendVerbatim()
                        .expect(200);
            }
            if (now.string("status").equals("won") && now.at("ranked").asBoolean()) {
                return game;
            }
        }
        throw new AssertionError("The advice lost 30 games in a row");
    }
}

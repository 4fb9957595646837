package io.gridplay.minesweeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Watcher;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Until a challenge closes, no reply depends on its hidden mines. The contract lists the calls, so new ones are tried too. */
@QuarkusTest
class SealedTest {
    private static final Pattern INCIDENTAL = Pattern.compile(
            "[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}|\\d{4}-\\d\\d-\\d\\dT[\\d:.]+Z|\"elapsedMs\":\\d+|time [\\d.]+ s");

    /** A challenge with one player who has lost and a rival who plays on. */
    private record World(Challenge challenge, Game lost, Game rival, String stranger) {}

    @Inject
    DataSource database;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void twoChallengesThatDifferOnlyInHiddenMinesReadTheSame(boolean race) {
        World one = world("*........", race);
        World other = world("....*....", race);

        List<String> seen = everythingToBeSeen(one);

        assertThat(seen).hasSizeGreaterThan(500).containsExactlyElementsOf(everythingToBeSeen(other));
        assertThat(shown(one.challenge().close().send()))
                .isNotEqualTo(shown(other.challenge().close().send()));
    }

    @Test
    void othersAreRefusedAheadOfAnyConditionOrUnknownVersion() {
        World world = world("*........", false);
        Game game = world.lost();
        List<Request> reads = List.of(
                game.get(""),
                game.get("?version=0"),
                game.get("?version=999"),
                game.get("").header("If-None-Match", "*"),
                game.get("/history"),
                game.get("/events").header("Last-Event-ID", "2"),
                game.get("/board.png").header("If-None-Match", "*"),
                game.get("/replay.rawvf"),
                game.get("/score"));

        for (String other :
                Arrays.asList(null, world.rival().token(), world.challenge().maker())) {
            reads.forEach(read -> read.as(other).sendVerbatim().refused(403, "sealed"));
        }
        assertThat(game.as(Callers.OPERATOR).read().header("Cache-Control")).isEqualTo("no-store");
    }

    @Test
    void itsPlayerGetsNoHintRestartDeleteOrReplay() {
        World world = world("*........", false);

        for (Game game : List.of(world.lost(), world.rival())) {
            for (Request request :
                    List.of(game.post("hint"), game.post("restart"), game.delete(), game.get("/replay.rawvf"))) {
                request.send().refused(409, "sealed");
            }
        }
        world.challenge().close().send().expect(200);
        world.rival().post("hint").send().refused(409, "game-over");
    }

    /** A wall of mines hides the top row, and both players flag a cell that is a mine in one world only. */
    private World world(String topRow, boolean race) {
        String[] rows = new String[9];
        Arrays.fill(rows, ".........");
        rows[0] = topRow;
        rows[2] = "*********";
        Challenge challenge = new Backstage(database).lay(Challenge.make("{'race': " + race + "}"), rows);
        Game lost = challenge.begin(Game.newPlayer());
        Game rival = challenge.begin(Game.newPlayer());
        lost.play("flag", 0, 0);
        lost.play("reveal", 2, 4);
        rival.play("flag", 0, 0);
        return new World(challenge, lost, rival, Game.newPlayer());
    }

    private static List<String> everythingToBeSeen(World world) {
        List<String> seen = new ArrayList<>();
        String maker = world.challenge().maker();
        // Reads come first, while the rival still plays. The stranger's own attempt comes with the changes.
        List<Contract.Operation> operations = Contract.served().operations().stream()
                .sorted(Comparator.comparing(operation -> !operation.method().equals("GET")))
                .toList();
        for (Contract.Operation operation : operations) {
            for (String caller : Arrays.asList(
                    null,
                    world.stranger(),
                    maker,
                    world.lost().token(),
                    world.rival().token())) {
                if (maker.equals(caller) && operation.id().matches("(close|delete)MinesweeperChallenge")) {
                    continue;
                }
                for (String path : paths(operation, world)) {
                    if (path.endsWith("/events") && isOwn(path, caller, world)) {
                        seen.add(firstEvent(path.contains(world.lost().id()) ? world.lost() : world.rival()));
                    } else {
                        spellings(operation, path)
                                .forEach(request -> seen.add(operation.id() + " "
                                        + shown(request.as(caller).sendVerbatim())));
                    }
                }
            }
        }
        return seen;
    }

    /** Whatever names a game or a challenge, and every list. */
    private static List<String> paths(Contract.Operation operation, World world) {
        String path = operation.path();
        if (path.startsWith("/v1/minesweeper/games/{id}")) {
            return List.of(
                    path.replace("{id}", world.lost().id()),
                    path.replace("{id}", world.rival().id()));
        }
        if (path.startsWith(Challenge.PATH + "/{id}")) {
            return List.of(path.replace("{id}", world.challenge().id()));
        }
        boolean isList = operation.method().equals("GET") && path.startsWith("/v1/minesweeper");
        return isList ? List.of(path.replace("{preset}", "beginner")) : List.of();
    }

    private static List<Request> spellings(Contract.Operation operation, String path) {
        Request plain = new Request(operation.method(), path);
        List<Request> requests = new ArrayList<>(List.of(plain.copy().header("Accept", "text/plain"), plain));
        operation
                .spec()
                .at("/requestBody/content/application~1json/examples")
                .forEach(example ->
                        requests.add(plain.copy().body(example.get("value").toString())));
        for (String name : operation.spec().path("parameters").findValuesAsText("name")) {
            switch (name) {
                case "version" ->
                    Stream.of(0, 1, 999).forEach(version -> requests.add(Request.get(path + "?version=" + version)));
                case "bots" -> requests.add(Request.get(path + "?bots=true"));
                case "around" -> requests.add(Request.get(path + "?around=me"));
                case "If-None-Match", "If-Match" -> requests.add(plain.copy().header(name, "\"2\""));
                default -> {}
            }
        }
        return requests;
    }

    private static boolean isOwn(String path, String caller, World world) {
        return Stream.of(world.lost(), world.rival())
                .anyMatch(game -> path.contains(game.id()) && game.token().equals(caller));
    }

    private static String firstEvent(Game game) {
        try (Watcher watcher = new Watcher(game)) {
            return shown(watcher.awaitVersion(game.read().version()));
        }
    }

    /** Without ids and times. */
    private static String shown(Reply reply) {
        return INCIDENTAL
                .matcher(reply.status() + " " + reply.header("ETag") + " " + reply.text())
                .replaceAll("_");
    }
}

package io.gridplay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Codec;
import io.gridplay.engine.Rules;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.nim.Nim;
import io.gridplay.play.GameRegistry;
import io.gridplay.store.LogEntry;
import io.gridplay.testing.Contract;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import io.gridplay.testing.Sql;
import io.gridplay.tictactoe.TicTacToe;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What every game must do, shown by playing it at random through the service. */
@QuarkusTest
class ConformanceTest {
    private static final int GAMES = 12;
    private static final int LONGEST_GAME = 30;

    private record Entrant(Rules<?, ?> rules, List<String> settings, BiFunction<Game, Random, Request> command) {
        @Override
        public String toString() {
            return rules.kind();
        }
    }

    @Inject
    DataSource database;

    @Inject
    GameRegistry registry;

    static List<Entrant> entrants() {
        return List.of(
                new Entrant(
                        Minesweeper.RULES,
                        List.of(
                                "{}",
                                "{'preset': 'casual', 'noGuess': true}",
                                "{'layout': ['..*.', '....', '....', '*...']}",
                                "{'rows': 4, 'cols': 5, 'mines': 3, 'firstClick': 'any', 'seed': 1, 'winByFlags': true}"),
                        (game, random) -> switch (random.nextInt(8)) {
                            case 0 -> game.post("hint");
                            case 1, 2 -> game.post("flag").json(anyCell(random).replace("}", ", 'mark': 'cycle'}"));
                            case 3, 4 -> game.post("chord").json(anyCell(random));
                            default -> game.post("reveal").json(anyCell(random));
                        }),
                new Entrant(
                        TicTacToe.RULES,
                        List.of(
                                "{}",
                                "{'opponent': 'remote', 'playAs': 'O'}",
                                "{'opponent': 'computer', 'first': 'O'}",
                                "{'rows': 4, 'cols': 4, 'opponent': 'computer', 'level': 'easy'}"),
                        (game, random) -> random.nextInt(5) == 0
                                ? game.post("undo")
                                : game.post("move").json(anyCell(random))),
                new Entrant(
                        Nim.RULES,
                        List.of("{}", "{'seats': 3}"),
                        (game, random) -> game.post("take").json("{'count': " + random.nextInt(3) + "}")));
    }

    @Test
    void everyGameThatTheServiceOffersIsEntered() {
        assertThat(Contract.served().operations().stream()
                        .map(Contract.Operation::path)
                        .filter(path -> path.endsWith("/games"))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(entrants().stream()
                        .map(entrant -> "/v1/" + entrant + "/games")
                        .toList());
    }

    @ParameterizedTest
    @MethodSource("entrants")
    void randomPlay(Entrant entrant) {
        Random random = new Random(1);
        for (int i = 0; i < GAMES; i++) {
            Game game = Game.create(
                    entrant.rules().kind(),
                    entrant.settings().get(i % entrant.settings().size()),
                    null);
            List<Game> players = new ArrayList<>(List.of(game));
            while (game.read().string("status").equals("waiting")) {
                players.add(game.seatGuest());
            }
            Supplier<Request> command =
                    () -> entrant.command().apply(players.get(random.nextInt(players.size())), random);

            Map<Integer, Reply> seen = playToTheEnd(game, command);

            for (int attempt = 0; attempt < 5; attempt++) {
                Reply refusal = command.get().sendVerbatim();
                assertThat(refusal.string("code")).isIn("game-over", "invalid-request");
            }
            seen.forEach((version, snapshot) ->
                    game.get("?version=" + version).sendVerbatim().sameAs(snapshot));
            assertThat(game.history())
                    .hasSize(Collections.max(seen.keySet()) + 1)
                    .doesNotContain("");
            game.get("/board.png").sendVerbatim().expect(200);
            checkStoredForm(entrant.rules(), game);
        }
    }

    /** Gives the snapshot of each version, as it was read at the time. */
    private static Map<Integer, Reply> playToTheEnd(Game game, Supplier<Request> command) {
        Reply now = game.read();
        Map<Integer, Reply> seen = new TreeMap<>(Map.of(now.number("version"), now));
        for (int step = 0; now.at("finishedAt").isNull(); step++) {
            int status = (step < LONGEST_GAME ? command.get() : game.post("resign"))
                    .sendVerbatim()
                    .status();
            Reply next = game.get("").sendVerbatim();
            assertThat(status).isIn(step < LONGEST_GAME ? List.of(200, 400, 409) : List.of(200));
            if (status == 200 && !next.text().equals(now.text())) {
                assertThat(next.number("version")).isEqualTo(now.number("version") + 1);
                assertThat(next.number("elapsedMs")).isGreaterThanOrEqualTo(now.number("elapsedMs"));
                seen.put(next.number("version"), next);
            } else {
                next.sameAs(now);
            }
            now = next;
        }
        return seen;
    }

    /** The log leads to the stored state, though each state on the way is stored and read back. */
    private <S, F> void checkStoredForm(Rules<S, F> rules, Game game) {
        Sql sql = new Sql(database);
        Codec<S, F> codec = rules.codec();
        byte[] state = (byte[])
                sql.value("select checkpoint from game_log where game_id = ?::uuid and version = 0", game.id());
        io.gridplay.play.Game<S> finished =
                registry.of(rules).current(UUID.fromString(game.id())).join();
        for (LogEntry version : registry.of(rules)
                .history()
                .versions(finished, 1, finished.envelope().version())) {
            byte[] stored = version.facts();
            List<F> facts = codec.decodeFacts(stored);
            assertThat(codec.encodeFacts(facts)).isEqualTo(stored);
            state = codec.encodeState(rules.apply(codec.decodeState(state), facts));
            assertThat(codec.encodeState(codec.decodeState(state))).isEqualTo(state);
            assertThat(rules.status(codec.decodeState(state))).isIn(rules.statuses());
        }
        assertThat(state).isEqualTo(sql.value("select state from game where id = ?::uuid", game.id()));

        byte[] newer = state.clone();
        newer[0] = Byte.MAX_VALUE;
        assertThatThrownBy(() -> codec.decodeState(newer)).hasMessageContaining("newer Gridplay");
    }

    /** Off the smallest boards now and then. */
    private static String anyCell(Random random) {
        return Json.cell(random.nextInt(4), random.nextInt(4));
    }
}

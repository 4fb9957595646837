package io.gridplay.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Names;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.tictactoe.TicTacToe;
import io.gridplay.tictactoe.rules.Opponent;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Counts everybody's statistics afresh from the stored games, none of which may have been deleted, shared or aborted. */
public final class Recount {
    private static final String ENDED = """
            select kind, players, state, extract(epoch from finished_at - started_at) * 1000 as elapsed_ms from game
            where started_at is not null and finished_at is not null order by finished_at, serial
            """;

    /** For each path of statistics, each item's counts under the members that tell it from the others. */
    private final Map<String, Map<String, Map<String, Long>>> expected = new TreeMap<>();

    public Recount(Connection database) throws SQLException {
        try (Statement statement = database.createStatement();
                ResultSet game = statement.executeQuery(ENDED)) {
            while (game.next()) {
                UUID[] players = (UUID[]) game.getArray("players").getArray();
                if (game.getString("kind").equals(Game.MINESWEEPER)) {
                    countMinesweeper(players[0], game.getBytes("state"), game.getLong("elapsed_ms"));
                } else {
                    countTicTacToe(players, game.getBytes("state"));
                }
            }
        }
    }

    public void expectSameOn(Server server) {
        assertThat(expected).isNotEmpty().allSatisfy((path, items) -> {
            Map<String, Map<String, Long>> served = new TreeMap<>();
            server.send(Request.get(path))
                    .expect(200)
                    .at("items")
                    .forEach(item -> served.put(keyOf(item), countsIn(item)));
            assertThat(served).as(path).isEqualTo(items);
        });
    }

    private void countMinesweeper(UUID player, byte[] stored, long elapsedMs) {
        var state = Minesweeper.RULES.codec().decodeState(stored);
        var items = itemsOf(Game.MINESWEEPER, player);
        if (state.seed() != null || state.givenLayout()) {
            return;
        }
        Map<String, Long> counts = items.computeIfAbsent(
                Names.ofNullable(state.settings().preset()) + " "
                        + state.settings().noGuess(),
                absent -> new TreeMap<>());
        counts.merge("played", 1L, Long::sum);
        if (!Minesweeper.RULES.status(state).equals("won")) {
            counts.remove("streak");
            return;
        }
        counts.merge("won", 1L, Long::sum);
        counts.merge("bestStreak", counts.merge("streak", 1L, Long::sum), Math::max);
        if (state.ranked()) {
            counts.merge("bestMs", elapsedMs, Math::min);
        }
    }

    private void countTicTacToe(UUID[] players, byte[] stored) {
        var state = TicTacToe.RULES.codec().decodeState(stored);
        var settings = state.settings();
        for (int seat = 0; seat < players.length; seat++) {
            var items = itemsOf(Game.TICTACTOE, players[seat]);
            if (settings.opponent() != Opponent.LOCAL) {
                Map<String, Long> counts = items.computeIfAbsent(
                        "%s %s %s %s %s"
                                .formatted(
                                        settings.rows(),
                                        settings.cols(),
                                        settings.winLength(),
                                        settings.exact(),
                                        Names.of(settings.opponent())),
                        absent -> new TreeMap<>());
                String result = state.winner() == settings.sideOf(new Seat(seat)) ? "won" : "lost";
                counts.merge("played", 1L, Long::sum);
                counts.merge(state.winner() == null ? "drawn" : result, 1L, Long::sum);
            }
        }
    }

    private Map<String, Map<String, Long>> itemsOf(String kind, UUID player) {
        return expected.computeIfAbsent("/v1/" + kind + "/stats?player=" + player, absent -> new TreeMap<>());
    }

    private static String keyOf(JsonNode item) {
        return Stream.of("preset", "noGuess", "rows", "cols", "winLength", "exact", "opponent")
                .filter(item::has)
                .map(member -> item.get(member).asText())
                .collect(Collectors.joining(" "));
    }

    /** Leaves out the counts that are 0, and a best time that is null. */
    private static Map<String, Long> countsIn(JsonNode item) {
        return Stream.of("played", "won", "drawn", "lost", "streak", "bestStreak", "bestMs")
                .filter(member -> member.equals("bestMs")
                        ? item.hasNonNull(member)
                        : item.path(member).asLong() > 0)
                .collect(Collectors.toMap(
                        member -> member, member -> item.get(member).asLong()));
    }
}

package io.gridplay.tictactoe.stats;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.engine.Names;
import io.gridplay.engine.Outcome;
import io.gridplay.players.PlayerListener;
import io.gridplay.results.ResultListener;
import io.gridplay.results.Settlement;
import io.gridplay.store.GameResult;
import io.gridplay.tictactoe.ResultDetails;
import io.gridplay.tictactoe.TicTacToe;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

@Singleton
public class TicTacToeStatistics implements ResultListener, PlayerListener {
    /** One player's games on one board, against one kind of opponent. */
    public record Tally(
            int rows, int cols, int winLength, boolean exact, String opponent, long won, long drawn, long lost) {}

    private record Played(GameResult.Participant player, ResultDetails game) {}

    private static final String KEY = "player, rows, cols, win_length, exact, opponent";

    private static final BatchStatement.Part<Played> ADD = BatchStatement.Part.of(
            """
            insert into tictactoe_stats as old (%1$s, won, drawn, lost)
            select %1$s, count(*) filter (where result = 'won'), count(*) filter (where result = 'draw'),
                   count(*) filter (where result = 'lost')
            from {rows} where (select deleted_at is null from player where id = n.player)
            group by %1$s
            on conflict (%1$s) do update
            set (won, drawn, lost) = (old.won + excluded.won, old.drawn + excluded.drawn, old.lost + excluded.lost)
            returning 1
            """.formatted(KEY),
            List.of(
                    Column.uuid("player", played -> played.player().id()),
                    Column.integer("rows", played -> played.game().rows()),
                    Column.integer("cols", played -> played.game().cols()),
                    Column.integer("win_length", played -> played.game().winLength()),
                    Column.bool("exact", played -> played.game().exact()),
                    Column.text("opponent", played -> Names.of(played.game().opponent())),
                    Column.text("result", played -> Names.of(played.player().result()))));

    private final Database database;

    TicTacToeStatistics(Database database) {
        this.database = database;
    }

    public List<Tally> of(UUID player) {
        return database.jdbc(connection -> Rows.query(
                connection,
                "select * from tictactoe_stats where player = ? order by " + KEY,
                TicTacToeStatistics::read,
                player));
    }

    @Override
    public void settle(List<Settlement> settlements) {
        List<Played> played = settlements.stream()
                .map(Settlement::result)
                .filter(result -> result.kind().equals(TicTacToe.RULES.kind()) && result.started())
                .flatMap(TicTacToeStatistics::playedIn)
                .toList();
        if (!played.isEmpty()) {
            database.jdbc(connection -> new BatchStatement().add(ADD, played).run(connection, row -> true));
        }
    }

    @Override
    public boolean eraseSome(UUID playerId) {
        database.jdbc(connection -> Rows.update(connection, "delete from tictactoe_stats where player = ?", playerId));
        return false;
    }

    /** Nobody has a result in a local or an aborted game. */
    private static Stream<Played> playedIn(GameResult result) {
        return result.players().stream()
                .filter(player -> player.result() != Outcome.Result.NONE)
                .map(player -> new Played(player, result.detailsAs(ResultDetails.class)));
    }

    private static Tally read(ResultSet row) throws SQLException {
        return new Tally(
                row.getInt("rows"),
                row.getInt("cols"),
                row.getInt("win_length"),
                row.getBoolean("exact"),
                row.getString("opponent"),
                row.getLong("won"),
                row.getLong("drawn"),
                row.getLong("lost"));
    }
}

package io.gridplay.minesweeper.stats;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.BatchStatement;
import io.gridplay.db.Column;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import io.gridplay.engine.Outcome;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.ResultDetails;
import io.gridplay.players.PlayerListener;
import io.gridplay.results.ResultListener;
import io.gridplay.results.Settlement;
import io.gridplay.store.GameResult;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Only the settler writes these rows, so it can read them, count on, and write them back. */
@Singleton
public class MinesweeperStatistics implements ResultListener, PlayerListener {
    /** The preset is null for any other board. */
    public record Key(UUID player, @Nullable String preset, boolean noGuess) {}

    public record Row(Key key, Tally tally) {}

    private static final String OF_PLAYERS =
            "select * from minesweeper_stats where player = any(?) order by player, preset, no_guess";

    private static final BatchStatement.Part<Row> SAVE = BatchStatement.Part.of(
            """
            insert into minesweeper_stats ({names}) select {values} from {rows}
            where (select deleted_at is null from player where id = n.player)
            on conflict (player, preset, no_guess) do update set (played, won, best_ms, streak, best_streak) =
                (excluded.played, excluded.won, excluded.best_ms, excluded.streak, excluded.best_streak)
            returning 1
            """,
            List.of(
                    Column.uuid("player", row -> row.key().player()),
                    Column.text("preset", row -> requireNonNullElse(row.key().preset(), "")),
                    Column.bool("no_guess", row -> row.key().noGuess()),
                    Column.bigint("played", row -> row.tally().played()),
                    Column.bigint("won", row -> row.tally().won()),
                    Column.bigint("best_ms", row -> row.tally().bestMs()),
                    Column.bigint("streak", row -> row.tally().streak()),
                    Column.bigint("best_streak", row -> row.tally().bestStreak())));

    private final Database database;

    MinesweeperStatistics(Database database) {
        this.database = database;
    }

    public List<Row> of(UUID... players) {
        return database.jdbc(
                connection -> Rows.query(connection, OF_PLAYERS, MinesweeperStatistics::read, (Object) players));
    }

    @Override
    public void settle(List<Settlement> settlements) {
        Map<Key, List<GameResult>> ended = new HashMap<>();
        for (Settlement settlement : settlements) {
            GameResult result = settlement.result();
            if (result.kind().equals(Minesweeper.RULES.kind()) && result.started() && result.challengeId() == null) {
                ResultDetails game = result.detailsAs(ResultDetails.class);
                if (game.counted()) {
                    Key key = new Key(result.players().get(0).id(), game.preset(), game.noGuess());
                    ended.computeIfAbsent(key, absent -> new ArrayList<>()).add(result);
                }
            }
        }
        if (!ended.isEmpty()) {
            count(ended);
        }
    }

    @Override
    public boolean eraseSome(UUID playerId) {
        database.jdbc(
                connection -> Rows.update(connection, "delete from minesweeper_stats where player = ?", playerId));
        return false;
    }

    private void count(Map<Key, List<GameResult>> ended) {
        Map<Key, Tally> before = new HashMap<>();
        of(ended.keySet().stream().map(Key::player).toArray(UUID[]::new))
                .forEach(row -> before.put(row.key(), row.tally()));
        List<Row> rows = new ArrayList<>();
        ended.forEach((key, results) -> rows.add(new Row(key, after(before.getOrDefault(key, Tally.NONE), results))));
        database.jdbc(connection -> new BatchStatement().add(SAVE, rows).run(connection, row -> true));
    }

    private static Tally after(Tally before, List<GameResult> results) {
        Tally tally = before;
        for (GameResult result : results) {
            tally = result.players().get(0).result() == Outcome.Result.WON
                    ? tally.afterWin(result.detailsAs(ResultDetails.class).ranked(), result.elapsedMs())
                    : tally.afterLoss();
        }
        return tally;
    }

    private static Row read(ResultSet row) throws SQLException {
        String preset = row.getString("preset");
        return new Row(
                new Key(
                        row.getObject("player", UUID.class),
                        preset.isEmpty() ? null : preset,
                        row.getBoolean("no_guess")),
                new Tally(
                        row.getLong("played"),
                        row.getLong("won"),
                        row.getObject("best_ms", Long.class),
                        row.getLong("streak"),
                        row.getLong("best_streak")));
    }
}

package io.gridplay.minesweeper;

import io.gridplay.minesweeper.rules.Attempt;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Challenge;
import io.gridplay.testing.Game;
import io.gridplay.testing.Sql;
import java.time.Instant;
import java.util.BitSet;
import java.util.List;
import javax.sql.DataSource;

/** Reads and sets, in the database, what no call gives away or lets a player choose: mines and times. */
record Backstage(Sql sql) {
    Backstage(DataSource database) {
        this(new Sql(database));
    }

    List<String> layoutOf(Game game) {
        return stateIn("select state from game where id = ?::uuid", game.id())
                .field()
                .uncovered();
    }

    State puzzleOf(Challenge challenge) {
        return stateIn("select puzzle from minesweeper_challenge where id = ?::uuid", challenge.id());
    }

    /** Gives a challenge that has no attempts yet these mines, and its last cell as the start. */
    Challenge lay(Challenge challenge, String... rows) {
        State drawn = puzzleOf(challenge);
        BitSet mines = new BitSet();
        Boards.cells(List.of(rows), "*")
                .forEach(cell -> mines.set(cell.index(drawn.grid().cols())));
        State puzzle = State.freshAttempt(
                drawn.settings(),
                new Minefield(drawn.grid(), mines),
                new Attempt(drawn.grid().size() - 1, drawn.attempt().deadline()));
        sql.value(
                "update minesweeper_challenge set puzzle = ? where id = ?::uuid returning 1",
                Minesweeper.RULES.codec().encodeState(puzzle),
                challenge.id());
        return challenge;
    }

    /** Of a game whose mines are laid. */
    Game win(Game game) {
        game.batch("reveal", Boards.cells(layoutOf(game), "012345678"))
                .sendVerbatim()
                .has("{'status': 'won'}");
        return game;
    }

    /** Makes a game longer, as if a person played it. */
    Game startEarlier(Game game, int seconds) {
        sql.value(
                "update game set rev = rev # 1, started_at = started_at - ? * interval '1 second' where id = ?::uuid returning 1",
                seconds,
                game.id());
        return game;
    }

    Game setTimes(Game finished, long elapsedMs, Instant finishedAt) {
        sql.value(
                "update game set rev = rev # 1, started_at = ?::timestamptz, finished_at = ?::timestamptz where id = ?::uuid returning 1",
                finishedAt.minusMillis(elapsedMs).toString(),
                finishedAt.toString(),
                finished.id());
        return finished;
    }

    void emptyTheHallOfFame() {
        sql.column("delete from minesweeper_score returning 1");
        sql.column("delete from ranking_entry where list like 'hall/%' returning 1");
        sql.column("delete from ranking_bucket where division like '%/hall/%' returning 1");
    }

    private State stateIn(String query, String id) {
        return Minesweeper.RULES.codec().decodeState((byte[]) sql.value(query, id));
    }
}

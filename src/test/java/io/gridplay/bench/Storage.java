package io.gridplay.bench;

import io.gridplay.bench.Client.Board;
import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** What a move writes to the WAL, and what a finished game keeps on disk. */
final class Storage {
    private static final int FLAGS = 2000;
    private static final int PLAYERS = 16;
    private static final int GAMES_EACH = 60;
    private static final int COLS = 30;

    private static final List<String> TABLES = List.of("game", "game_log", "seat");

    private final Rig rig;
    private final Client client;

    Storage(Rig rig) throws Exception {
        this.rig = rig;
        client = rig.start("256m").client();
    }

    void run() throws SQLException {
        wal("a flag on 256x256", request -> request);
        wal("a flag on 256x256 with a key", Request::keyed);
        disk("a won expert game", request -> request);
        disk("a won expert game with a key on each request", Request::keyed);
    }

    /** The mean holds the rare moves that write the whole state. */
    private void wal(String name, UnaryOperator<Request> keying) throws SQLException {
        Game game = client.endless("{'rows': 256, 'cols': 256, 'mines': 13000}").game();
        List<Cell> hidden =
                new ArrayList<>(Boards.cells(client.send(game.get("")).board(), "."));
        Collections.shuffle(hidden, new Random(1));
        List<Long> bytes = new ArrayList<>();
        long before = walPosition();
        for (Cell cell : hidden.subList(0, FLAGS)) {
            client.send(keying.apply(game.post("flag", cell.row(), cell.col())));
            long after = walPosition();
            bytes.add(after - before);
            before = after;
        }
        Collections.sort(bytes);
        LongSummaryStatistics all = bytes.stream().mapToLong(Long::longValue).summaryStatistics();
        System.out.printf(
                "%s: %.0f bytes of WAL on average, median %d, at most %d%n",
                name, all.getAverage(), bytes.get(FLAGS / 2), all.getMax());
    }

    /** How much the files grow, with their indexes and free space, after the plain vacuum that PostgreSQL runs itself. */
    private void disk(String name, UnaryOperator<Request> keying) throws SQLException {
        List<Board> boards =
                Stream.generate(client::expertBoard).limit(GAMES_EACH).toList();
        long[] before = diskBytes();
        int versions = Crowd.of(PLAYERS, player -> {
                    String token = client.newToken();
                    return boards.stream()
                            .mapToInt(board -> win(board, token, keying))
                            .sum();
                })
                .stream()
                .mapToInt(Integer::intValue)
                .sum();
        int games = PLAYERS * GAMES_EACH;
        long[] each = diskBytes();
        Arrays.setAll(each, table -> (each[table] - before[table]) / games);
        System.out.printf(
                "%s: %d bytes on disk, %s in %s, over %d games of %d versions on average%n",
                name, Arrays.stream(each).sum(), Arrays.toString(each), TABLES, games, versions / games);
    }

    /** With the moves that play.lua makes. Gives the last version. */
    private int win(Board board, String token, UnaryOperator<Request> keying) {
        Game game =
                Game.of(client.send(keying.apply(Board.creation(board.seed()).as(token))), token);
        Reply now = client.send(keying.apply(Board.firstReveal(game)));
        while (now.string("status").equals("playing")) {
            String cells = now.cells();
            int hidden = cells.indexOf('.');
            int corner = hidden - COLS - 1;
            boolean mine = board.layout().charAt(hidden) == '*';
            boolean chord = !mine && corner >= 0 && hidden % COLS > 0 && cells.charAt(corner) != 'F';
            Cell cell = Cell.of(chord ? corner : hidden, COLS);
            now = client.send(
                    keying.apply(game.post(mine ? "flag" : chord ? "chord" : "reveal", cell.row(), cell.col())));
        }
        return now.has("{'status': 'won'}").version();
    }

    private long walPosition() throws SQLException {
        return Long.parseLong(rig.sql("select pg_current_wal_insert_lsn() - '0/0'"));
    }

    private long[] diskBytes() throws SQLException {
        rig.sql("vacuum");
        long[] bytes = new long[TABLES.size()];
        for (int table = 0; table < bytes.length; table++) {
            bytes[table] = Long.parseLong(rig.sql("select pg_total_relation_size('" + TABLES.get(table) + "')"));
        }
        return bytes;
    }
}

package io.gridplay.bench;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Request;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The reads of 256×256 games that have the most to work out. */
final class LargeBoards {
    private static final int SIDE = 256;

    private LargeBoards() {}

    static void run(Rig rig) throws Exception {
        Client client = rig.start("256m").client();
        String token = client.newToken();
        for (int i = 0; i < 100; i++) {
            Game game = client.create(Game.MINESWEEPER, token, "{'rows': 256, 'cols': 256, 'mines': 13000}");
            client.send(game.post("reveal", 4, 4));
            client.send(game.post("resign"));
        }
        Cost.ofRepeated(
                        rig,
                        client,
                        Request.get("/v1/minesweeper/games?limit=100").as(token))
                .print("a list of 100 finished games");
        Cost.ofRepeated(rig, client, revealsInAnOpenedArea(client))
                .print("the version after 490 reveals in an opened area");
    }

    /** Each of those reveals is a zero, whose flood reaches the whole board. */
    private static Request revealsInAnOpenedArea(Client client) {
        List<String> layout = new ArrayList<>(Collections.nCopies(SIDE, ".".repeat(SIDE)));
        layout.set(SIDE - 2, "*".repeat(SIDE));
        Game game = client.create(Game.MINESWEEPER, null, "{'layout': " + Json.array(layout) + "}");
        List<Cell> cells = IntStream.rangeClosed(1, 490)
                .mapToObj(i -> Cell.of(i * 101, SIDE))
                .toList();
        client.send(game.batch("flag", cells));
        client.send(game.post("reveal", 0, 0));
        String moves = cells.stream()
                .map(cell -> "{'type': 'flag', 'row': %1$d, 'col': %2$d}, {'type': 'reveal', 'row': %1$d, 'col': %2$d}"
                        .formatted(cell.row(), cell.col()))
                .collect(Collectors.joining(", "));
        // These flags bring the log to a checkpoint, so that the batch reaches none and has to be replayed.
        client.send(game.batch("flag", Collections.nCopies(510, new Cell(SIDE - 1, 0))));
        int version = client.send(game.post("moves").json("{'moves': [" + moves + "]}"))
                .version();
        client.send(game.post("resign"));
        return game.get("?version=" + version);
    }
}

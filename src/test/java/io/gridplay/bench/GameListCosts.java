package io.gridplay.bench;

import static io.gridplay.bench.Loads.CONNECTIONS;
import static io.gridplay.bench.Loads.SECONDS;

import io.gridplay.testing.Crowd;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.util.List;

/** A player's list of 20 finished expert games, beside a move: the page that they read last, and another. */
final class GameListCosts {
    private static final String PATH = "/v1/minesweeper/games";
    private static final int READS_EACH = 600;

    private GameListCosts() {}

    static void run(Rig rig, Client client, Wrk moves) throws IOException {
        List<List<Request>> pages = Crowd.of(CONNECTIONS, player -> twoPages(client));
        Crowd.Member<Boolean> inTurn = player -> {
            for (int read = 0; read < READS_EACH; read++) {
                client.send(pages.get(player).get(read % 2));
            }
            return true;
        };
        Wrk again = Wrk.replaying(rig, pages.stream().map(own -> own.get(0)).toList());
        again.run(CONNECTIONS, 3 * SECONDS, client);
        Crowd.of(CONNECTIONS, inTurn);
        Crowd.of(CONNECTIONS, inTurn);

        double move = moves.warm(CONNECTIONS, SECONDS, client).print("moves").micros();
        Wrk.Result same = again.run(CONNECTIONS, SECONDS, client).print("a list of 20, read again");
        Loads.ratio("times a move's CPU", same.micros() / move);
        Cost other = Cost.of(rig, CONNECTIONS * READS_EACH, CONNECTIONS, inTurn).print("a list of 20 other games");
        Loads.ratio("times a move's CPU", other.total() / move);
    }

    private static List<Request> twoPages(Client client) {
        String token = client.newToken();
        for (int game = 0; game < 41; game++) {
            client.send(client.endless(Client.EXPERT, token).game().post("resign"));
        }
        Request first = Request.get(PATH).as(token);
        String cursor = client.send(first).string("nextCursor");
        return List.of(first, Request.get(PATH + "?cursor=" + cursor).as(token));
    }
}

package io.gridplay.bench;

import static io.gridplay.bench.Client.EXPERT;
import static io.gridplay.testing.Game.MINESWEEPER;
import static io.gridplay.testing.Game.TICTACTOE;

import io.gridplay.bench.Client.Endless;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import java.io.IOException;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Throughput on 32 connections, over 512 expert games with a player each. */
final class Loads {
    static final int CONNECTIONS = 32;
    static final int SECONDS = 5;
    static final int WARM_UP_SECONDS = 40;

    private final Rig rig;
    private final Rig.Replica replica;
    private final Client client;
    private final List<Endless> games;
    private final Wrk moves;

    Loads(Rig rig) throws Exception {
        this.rig = rig;
        replica = rig.start("256m");
        client = replica.client();
        games = client.endlessExpertGames(512);
        moves = Wrk.replaying(rig, games.stream().map(Endless::flag).toList());
        moves.run(CONNECTIONS, WARM_UP_SECONDS, client);
    }

    /** Each beside a run of plain moves, since the machine's speed drifts. */
    void moves() throws Exception {
        Wrk keyed = Wrk.replaying(
                rig, games.stream().map(each -> each.flag().key("fresh")).toList());
        keyed.run(CONNECTIONS, SECONDS, client);
        for (int round = 0; round < 3; round++) {
            double rate = againstBaseline("moves");
            ratio(
                    "of moves",
                    keyed.run(CONNECTIONS, SECONDS, client)
                                    .print("moves with keys")
                                    .rate()
                            / rate);
        }
        moves.run(1, SECONDS, client).print("moves, one connection");
        Wrk.replaying(rig, List.of(games.get(0).flag()))
                .run(CONNECTIONS, SECONDS, client)
                .print("moves, all on one game");
        slowTheDisk();
        againstBaseline("moves, 1 ms added to each flush");
    }

    void others() throws Exception {
        Wrk reads = Wrk.replaying(
                rig, games.stream().map(each -> each.game().get("")).toList());
        Wrk creates = Wrk.replaying(rig, List.of(Game.creation(MINESWEEPER, EXPERT)));
        double readRate =
                reads.warm(CONNECTIONS, SECONDS, client).print("snapshot reads").rate();
        double rate = moves.warm(CONNECTIONS, SECONDS, client).print("moves").rate();
        ratio("reads of moves", readRate / rate);
        ratio(
                "creates of moves",
                creates.warm(CONNECTIONS, SECONDS, client)
                                .print("creates, each with a new player")
                                .rate()
                        / rate);
        Wrk.replaying(
                        rig,
                        games.stream()
                                .map(each -> Request.get("/v1/minesweeper/games")
                                        .as(each.game().token()))
                                .toList())
                .warm(CONNECTIONS, SECONDS, client)
                .print("lists of one game");
        Wrk.replaying(
                        rig,
                        games.stream()
                                .map(each -> Client.analysisOf(
                                        client.send(each.game().get(""))))
                                .toList())
                .warm(CONNECTIONS, SECONDS, client)
                .print("analyses after the first reveal");
    }

    void realPlay() throws Exception {
        Wrk play = wholeGames();
        play.run(CONNECTIONS, WARM_UP_SECONDS / 2, client);
        double rate = play.run(CONNECTIONS, 2 * SECONDS, client)
                .print("whole expert games, all their requests")
                .rate();
        ratio("of pgbench", rate / rig.baseline(SECONDS));
    }

    void twoReplicas() throws Exception {
        Client second = rig.start("256m").client();
        moves.run(CONNECTIONS, WARM_UP_SECONDS, second);
        moves.run(CONNECTIONS, 2 * SECONDS, client, second);
        for (int round = 0; round < 3; round++) {
            againstOneReplica("moves, two replicas, no affinity", second);
        }
        slowTheDisk();
        againstOneReplica("the same, 1 ms added to each flush", second);
    }

    /** The searches are offered more than they can take, so many of them are refused. */
    void besideSearches() throws Exception {
        String computerFirst = "{'rows':15,'cols':15,'opponent':'computer'}";
        List<Request> replies = new ArrayList<>();
        for (int i = 0; i < 64; i++) {
            Game game = client.create(TICTACTOE, null, computerFirst);
            replies.addAll(List.of(game.post("move", 7, 7), game.post("undo")));
        }
        Process computer = Wrk.replaying(rig, replies).start(12, 3 * SECONDS, client);
        Process analysis =
                Wrk.replaying(rig, List.of(Calls.emptyBoardAnalysis(6))).start(2, 3 * SECONDS, client);
        Thread.sleep(1000L * SECONDS / 2);
        System.out.printf(
                "waiting: %.0f searches, %.0f analyses%n",
                client.metric("gridplay_queue_depth{queue=\"searches\""),
                client.metric("gridplay_queue_depth{queue=\"analyses\""));
        moves.run(CONNECTIONS, 2 * SECONDS, client).print("moves while both search pools are full");
        Wrk.figures(computer);
        Wrk.figures(analysis);
    }

    void soak() throws Exception {
        Wrk play = wholeGames();
        for (int minute = 1; minute <= 10; minute++) {
            (minute % 2 == 0 ? play : moves)
                    .run(CONNECTIONS, 60, client)
                    .print("minute " + minute + (minute % 2 == 0 ? ", whole games" : ", moves"));
            System.out.println("  live heap " + Rig.liveMegabytes(replica) + " MB");
        }
    }

    private Wrk wholeGames() throws IOException {
        List<String> boards = Stream.generate(client::expertBoard)
                .limit(200)
                .map(board -> String.join(" ", board.seed(), board.opened(), board.layout()))
                .toList();
        return new Wrk(rig, "bench/play.lua", boards);
    }

    private double againstBaseline(String name) throws Exception {
        double rate = moves.run(CONNECTIONS, SECONDS, client).print(name).rate();
        double baseline = rig.baseline(SECONDS);
        ratio(String.format(Locale.ROOT, "of pgbench at %.0f/s", baseline), rate / baseline);
        return rate;
    }

    private void againstOneReplica(String name, Client second) throws Exception {
        double alone = moves.run(CONNECTIONS, SECONDS, client)
                .print("moves, one replica")
                .rate();
        ratio(
                "of one replica",
                moves.run(CONNECTIONS, SECONDS, client, second).print(name).rate() / alone);
    }

    private void slowTheDisk() throws SQLException {
        rig.sql("alter system set commit_delay = 1000");
        rig.sql("alter system set commit_siblings = 0");
        rig.sql("select pg_reload_conf()");
    }

    static void ratio(String of, double ratio) {
        System.out.printf(Locale.ROOT, "  %.2f %s%n", ratio, of);
    }
}

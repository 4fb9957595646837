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
    static final int WARM_UP_SECONDS = 60;
    private static final int ROUNDS = 3;

    private static final String SIZES = """
            select (select count(*) from game) || ' games; kB in '
                || string_agg(relname || ' ' || pg_total_relation_size(relid) / 1024, ', ' order by relname)
            from pg_stat_user_tables where n_tup_ins + n_tup_upd > 100
            """;

    private final Rig rig;
    private final Rig.Replica replica;
    private final Client client;
    private final List<Endless> games;
    private final Wrk moves;
    private final Wrk keyed;

    Loads(Rig rig) throws Exception {
        this.rig = rig;
        replica = rig.start("256m");
        client = replica.client();
        games = client.endlessExpertGames(512);
        moves = Wrk.replaying(rig, games.stream().map(Endless::flag).toList());
        keyed = Wrk.replaying(
                rig, games.stream().map(each -> each.flag().key("fresh")).toList());
        moves.run(CONNECTIONS, WARM_UP_SECONDS, client);
    }

    void moves() throws Exception {
        keyed.run(CONNECTIONS, 2 * SECONDS, client);
        for (int round = 0; round < ROUNDS; round++) {
            againstBaseline("", client);
        }
        moves.run(1, SECONDS, client).print("moves, one connection");
        Wrk.replaying(rig, List.of(games.get(0).flag()))
                .run(CONNECTIONS, SECONDS, client)
                .print("moves, all on one game");
        slowTheDisk();
        moves.run(CONNECTIONS, SECONDS, client);
        for (int round = 0; round < ROUNDS; round++) {
            againstBaseline(", slow disk", client);
        }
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
        GameListCosts.run(rig, client, moves);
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
        for (int round = 0; round < ROUNDS; round++) {
            double rate = play.run(CONNECTIONS, 2 * SECONDS, client)
                    .print("whole expert games, all their requests")
                    .rate();
            System.out.println("  results not yet settled: " + rig.sql("select count(*) from unsettled_result"));
            ratio("of pgbench", rate / rig.baseline(SECONDS));
        }
    }

    void twoReplicas() throws Exception {
        Client second = rig.start("256m").client();
        moves.run(CONNECTIONS, WARM_UP_SECONDS, second);
        keyed.run(CONNECTIONS, 3 * SECONDS, client, second);
        moves.run(CONNECTIONS, 3 * SECONDS, client, second);
        for (int round = 0; round < ROUNDS; round++) {
            againstOneReplica("moves, two replicas, no affinity", second);
        }
        slowTheDisk();
        keyed.run(CONNECTIONS, 2 * SECONDS, client, second);
        for (int round = 0; round < ROUNDS; round++) {
            againstBaseline(", two replicas, slow disk", client, second);
        }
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
            System.out.println("  live heap " + Rig.liveMegabytes(replica) + " MB; " + rig.sql(SIZES));
        }
    }

    private Wrk wholeGames() throws IOException {
        List<String> boards = Stream.generate(client::expertBoard)
                .limit(200)
                .map(board -> String.join(" ", board.seed(), board.opened(), board.layout()))
                .toList();
        return new Wrk(rig, "bench/play.lua", boards);
    }

    /** The baseline runs between the two, since the machine's speed drifts. */
    private void againstBaseline(String setting, Client... replicas) throws Exception {
        double plain = moves.run(CONNECTIONS, SECONDS, replicas)
                .print("moves" + setting)
                .rate();
        double baseline = rig.baseline(SECONDS);
        double withKeys = keyed.run(CONNECTIONS, SECONDS, replicas)
                .print("moves with keys" + setting)
                .rate();
        ratio(String.format(Locale.ROOT, "of pgbench at %.0f/s", baseline), plain / baseline);
        ratio("of it with keys", withKeys / baseline);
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

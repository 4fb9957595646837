package io.gridplay.bench;

import io.gridplay.testing.Callers;
import io.gridplay.testing.Eventually;
import io.gridplay.testing.Game;
import io.gridplay.testing.Request;
import io.gridplay.testing.Server;
import io.gridplay.testing.SmallIssuer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;

/** What each kind of credential adds to a move, and what first calls, the feed and statistics cost. */
final class CallerCosts {
    private static final int PLAYERS = 512;
    private static final int RESULTS = 100_000;
    private static final int ROUNDS = 3;

    private final Rig rig;
    private final SmallIssuer issuer;
    private final Client client;

    private CallerCosts(Rig rig, SmallIssuer issuer) throws Exception {
        this.rig = rig;
        this.issuer = issuer;
        client = rig.start("256m", issuer.settings()).client();
        // On a busy machine, Hibernate's first statements can take long enough for a 503.
        Request first = Request.post("/v1/players/me/tokens").as(Callers.newUser());
        Eventually.holds(() -> new Server(client.port).send(first).expect(201));
    }

    static void run(Rig rig) throws Exception {
        try (SmallIssuer issuer = new SmallIssuer()) {
            CallerCosts costs = new CallerCosts(rig, issuer);
            costs.credentials();
            costs.statistics();
            costs.feed();
        }
    }

    /** The same moves by the same players, under each credential in turn. */
    private void credentials() throws Exception {
        Map<String, List<Request>> moves = new LinkedHashMap<>();
        for (int i = 0; i < PLAYERS; i++) {
            String subject = UUID.randomUUID().toString();
            String user = Callers.user("oidc:" + subject);
            String token =
                    client.send(Request.post("/v1/players/me/tokens").as(user)).string("token");
            Request flag = client.endless(Client.EXPERT, user).flag();
            add(moves, "moves under a token", flag.copy().as(token));
            add(moves, "moves under a service key", flag);
            add(moves, "moves under a JWT", flag.copy().as(issuer.jwt(subject, Duration.ofHours(1))));
        }
        add(
                moves,
                "first calls, each making a player and a game",
                Game.creation(Game.MINESWEEPER, Client.EXPERT).as(Callers.user("fresh")));
        add(moves, "first calls to /players/me", Callers.me(Callers.user("fresh")));

        Map<String, Wrk> loads = new LinkedHashMap<>();
        for (Map.Entry<String, List<Request>> each : moves.entrySet()) {
            loads.put(each.getKey(), Wrk.replaying(rig, each.getValue()));
            loads.get(each.getKey()).run(Loads.CONNECTIONS, Loads.WARM_UP_SECONDS / 2, client);
        }
        for (int round = 0; round < ROUNDS; round++) {
            List<Double> micros = new ArrayList<>();
            for (Map.Entry<String, Wrk> load : loads.entrySet()) {
                Wrk.Result result = load.getValue()
                        .run(Loads.CONNECTIONS, Loads.SECONDS, client)
                        .print(load.getKey());
                micros.add(result.micros());
                Loads.ratio("of the CPU of a move under a token", micros.get(micros.size() - 1) / micros.get(0));
            }
        }
    }

    private void statistics() throws Exception {
        Wrk few = statisticsAfter(10);
        Wrk many = statisticsAfter(RESULTS);
        few.run(Loads.CONNECTIONS, Loads.WARM_UP_SECONDS / 2, client);
        for (int round = 0; round < ROUNDS; round++) {
            few.run(Loads.CONNECTIONS, Loads.SECONDS, client).print("statistics after 10 games");
            many.run(Loads.CONNECTIONS, Loads.SECONDS, client).print("statistics after 100,000 games");
        }
    }

    private Wrk statisticsAfter(int games) throws Exception {
        String user = Callers.newUser();
        settleCopies(user, games - 1, "body");
        Request read = Request.get("/v1/minesweeper/stats").as(user);
        if (client.send(read).number("items/0/played") != games) {
            throw new IllegalStateException("Not every game was counted");
        }
        return Wrk.replaying(rig, List.of(read));
    }

    /** One reader takes pages of 1,000, whose players all differ and have external ids. */
    private void feed() throws Exception {
        String start = client.send(Callers.feed("cursor=latest")).string("nextCursor");
        settleCopies(
                Callers.newUser(),
                RESULTS,
                "jsonb_set(body::jsonb, '{players,0,id}', to_jsonb(others[1 + n % cardinality(others)]))::text");
        for (int round = 0; round <= ROUNDS; round++) {
            Duration cpu = rig.serviceCpu().plus(rig.databaseCpu());
            long started = System.nanoTime();
            String cursor = start;
            for (int page = 0; page < RESULTS / 1000; page++) {
                String text =
                        client.send(Callers.feed("limit=1000&cursor=" + cursor)).text();
                cursor = text.substring(text.lastIndexOf(":\"") + 2, text.length() - 2);
            }
            System.out.printf(
                    Locale.ROOT,
                    "the feed: %.0f results a second, CPU %.1f us each%n",
                    RESULTS * 1e9 / (System.nanoTime() - started),
                    rig.serviceCpu().plus(rig.databaseCpu()).minus(cpu).toNanos() / 1e3 / RESULTS);
        }
    }

    /** Has the user lose a game, and the service settle its result that many times more. */
    private void settleCopies(String user, int copies, String body) throws Exception {
        client.send(client.endless(Client.EXPERT, user).game().post("resign"));
        awaitSettled();
        rig.sql("""
                insert into unsettled_result (body) select %s
                from (select body from game_result order by position desc limit 1) as last, generate_series(1, %s) as n,
                     (select array(select id from player where external_id is not null limit 1000) as others) as players
                """.formatted(body, copies));
        awaitSettled();
    }

    private void awaitSettled() throws Exception {
        while (!rig.sql("select 1 from unsettled_result limit 1").isEmpty()) {
            Thread.sleep(100);
        }
    }

    private static void add(Map<String, List<Request>> loads, String name, Request request) {
        loads.computeIfAbsent(name, absent -> new ArrayList<>()).add(request);
    }
}

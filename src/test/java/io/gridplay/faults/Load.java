package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;

import io.gridplay.testing.Server;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Clients that share a few games at a time, play each cell once under a key, and read in between. */
final class Load implements AutoCloseable {
    private static final int CLIENTS = 8;
    private static final int GAMES_AT_ONCE = 4;
    private static final int CELLS = Requests.SIDE * Requests.SIDE;
    private static final int PAUSE_MILLIS = 15;
    private static final int MOST_MOVES = 200_000;

    final Client client;

    private final String token;
    private final Map<Integer, Ledger> ledgers = new HashMap<>();
    private final AtomicInteger begun = new AtomicInteger();
    private final AtomicInteger confirmed = new AtomicInteger();
    private final ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    private final List<Future<?>> players = new ArrayList<>();
    private volatile boolean stopping;

    /** Returns once it is under way. */
    Load(Server... servers) throws Exception {
        client = new Client(servers);
        token = client.newPlayer();
        for (int i = 0; i < CLIENTS; i++) {
            players.add(threads.submit(this::play));
        }
        awaitMoves(200);
    }

    /** Waits until so many more moves are confirmed. */
    void awaitMoves(int more) {
        int goal = confirmed.get() + more;
        await(more + " more moves").until(() -> {
            for (Future<?> player : players) {
                if (player.isDone()) {
                    player.get();
                }
            }
            return confirmed.get() >= goal;
        });
    }

    /** Waits until an attempt fails, which shows that a fault has hit. */
    void awaitFailure() {
        int before = client.failures.size();
        await("a failed attempt").until(() -> client.failures.size() > before);
    }

    /** Lets each client finish its move, so that every move that was sent is confirmed. */
    void finish() throws Exception {
        stopping = true;
        for (Future<?> player : players) {
            player.get();
        }
    }

    /** Finishes, and holds all that the clients were told against what the service has now. */
    void audit(Client auditor) throws Exception {
        finish();
        System.out.printf(
                "%d moves confirmed in %d games, %d attempts failed%n",
                confirmed.get(), ledgers.size(), client.failures.size());
        Ledger.auditAll(auditor, token, ledgers.values());
    }

    @Override
    public void close() {
        threads.shutdownNow();
    }

    private Void play() throws InterruptedException {
        for (int move; !stopping && (move = begun.getAndIncrement()) < MOST_MOVES; ) {
            int round = move / (GAMES_AT_ONCE * CELLS);
            Ledger ledger = ledger(round * GAMES_AT_ONCE + move % GAMES_AT_ONCE);
            ledger.play(client, move / GAMES_AT_ONCE % CELLS);
            confirmed.incrementAndGet();
            ledger.read(client);
            Thread.sleep(PAUSE_MILLIS);
        }
        return null;
    }

    private synchronized Ledger ledger(int number) throws InterruptedException {
        if (!ledgers.containsKey(number)) {
            ledgers.put(number, new Ledger(client.create(Requests.newBoard(), token)));
        }
        return ledgers.get(number);
    }
}

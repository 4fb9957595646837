package io.gridplay.bench;

import static io.gridplay.bench.Loads.CONNECTIONS;
import static io.gridplay.bench.Loads.SECONDS;
import static io.gridplay.bench.Loads.WARM_UP_SECONDS;

import io.gridplay.testing.TraceReceiver;
import java.io.IOException;
import java.util.Locale;
import java.util.concurrent.atomic.LongAdder;

/** What tracing every request adds to a move's CPU time. Two replicas take turns, since the machine's speed drifts. */
final class Traces {
    private static final int ROUNDS = 5;

    private Traces() {}

    static void run(Rig rig) throws Exception {
        LongAdder exported = new LongAdder();
        try (TraceReceiver receiver = new TraceReceiver(export -> exported.add(export.length))) {
            Client off = rig.start("256m").client();
            Client on = rig.start("256m", receiver.settings()).client();
            Wrk movesOff = warmMoves(rig, off);
            Wrk movesOn = warmMoves(rig, on);
            for (int round = 0; round < ROUNDS; round++) {
                Wrk.Result plain = movesOff.run(CONNECTIONS, SECONDS, off).print("moves, tracing off");
                exported.reset();
                Wrk.Result traced = movesOn.run(CONNECTIONS, SECONDS, on).print("moves, every one traced");
                System.out.printf(
                        Locale.ROOT,
                        "  %.2f of the service's CPU, %.0f bytes exported for each%n",
                        traced.serviceMicros() / plain.serviceMicros(),
                        exported.sum() / traced.rate() / SECONDS);
            }
        }
    }

    private static Wrk warmMoves(Rig rig, Client replica) throws IOException {
        Wrk moves = Wrk.replaying(
                rig,
                replica.endlessExpertGames(512).stream()
                        .map(Client.Endless::flag)
                        .toList());
        moves.run(CONNECTIONS, WARM_UP_SECONDS, replica);
        return moves;
    }
}

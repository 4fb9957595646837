package io.gridplay.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;

/** Holds 5,000 event streams on one replica, and times moves that are made on the other. */
final class Streams {
    private static final int STREAMS = 5000;
    private static final int GAMES = 1000;
    private static final int SAMPLES = 2000;

    private Streams() {}

    static void run(Rig rig) throws Exception {
        Client mover = rig.start("256m").client();
        Rig.Replica watched = rig.start("512m");
        List<Client.Endless> games = mover.endlessExpertGames(GAMES);
        List<Socket> sockets = new ArrayList<>();
        List<BufferedReader> streams = new ArrayList<>();
        for (int i = 0; i < STREAMS; i++) {
            Socket socket =
                    watched.client().begin(games.get(i % GAMES).game().as(null).get("/events"));
            sockets.add(socket);
            streams.add(new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)));
            awaitVersion(streams.get(i), 1);
        }
        List<Long> nanos = new ArrayList<>();
        for (int move = 0; move < 2 * SAMPLES; move++) {
            Thread.sleep(2);
            long start = System.nanoTime();
            mover.send(games.get(move % GAMES).flag());
            for (int stream = move % GAMES; stream < STREAMS; stream += GAMES) {
                awaitVersion(streams.get(stream), 2 + move / GAMES);
            }
            nanos.add(System.nanoTime() - start);
        }
        Timings.of(nanos.subList(SAMPLES, 2 * SAMPLES))
                .print("from sending a move to its 5 watchers on the other replica");
        System.out.printf(
                "%.0f open streams, live heap %d MB%n",
                watched.client().metric("gridplay_watchers"), Rig.liveMegabytes(watched));
        for (Socket socket : sockets) {
            socket.close();
        }
    }

    static void awaitVersion(BufferedReader stream, int version) throws IOException {
        String wanted = "id: " + version;
        if (stream.lines().noneMatch(wanted::equals)) {
            throw new IOException("The stream ended before version " + version);
        }
    }
}

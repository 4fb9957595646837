package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.testing.Game;
import io.gridplay.testing.Server;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class EventsIT extends TwoReplicas {
    @AutoClose
    private Proxy toDatabase;

    @Override
    IntStream databasePorts() throws Exception {
        toDatabase = new Proxy(database.port);
        return IntStream.of(toDatabase.port());
    }

    @Test
    void movesAndTheEndReachAWatcherOnTheOtherReplica() throws Exception {
        Game game = client.create();
        try (EventSource watcher = new EventSource(game, b)) {
            for (int cell = 0; cell < 20; cell++) {
                watcher.awaitVersion(
                        new Client(a).send(flag(game, cell).keyed()).version());
            }
            assertThat(watcher.connections).hasValue(1);
            a.send(game.post("restart")).expect(201);
            watcher.awaitVersion(21);
            assertThat(watcher.awaitEnd()).isEqualTo(204);
        }
    }

    @Test
    void aMoveWhoseNoticeIsLostWithTheListeningConnectionStillArrives() throws Exception {
        Game game = client.create();
        try (EventSource watcher = new EventSource(game, b)) {
            // A notice is a message of type A.
            toDatabase.cutWhen((request, reply) -> reply.startsWith("A") && reply.contains(game.id()));
            int cutsBefore = toDatabase.cuts.get();
            for (int cell = 0; cell < 3; cell++) {
                watcher.awaitVersion(
                        new Client(a).send(flag(game, cell).keyed()).version());
            }
            assertThat(toDatabase.cuts).hasValueGreaterThan(cutsBefore);
            assertThat(watcher.connections).hasValue(1);
        } finally {
            toDatabase.stopCutting();
        }
    }

    @Test
    void aStreamOutlastsACrashOfTheDatabase() throws Exception {
        Game game = client.create();
        try (EventSource watcher = new EventSource(game, b)) {
            database.crash();
            database.start();
            watcher.awaitVersion(new Client(a).send(flag(game, 0).keyed()).version());
            assertThat(watcher.connections).hasValue(1);
        }
    }

    @Test
    void aWatcherWhoseReplicaDiesCatchesUpOnTheOther() throws Exception {
        Game game = client.create();
        try (EventSource watcher = new EventSource(game, a, b)) {
            a.signal("STOP");
            int missed = new Client(b).send(flag(game, 0).keyed()).version();
            a.kill();
            watcher.awaitVersion(missed);
            watcher.awaitVersion(client.send(flag(game, 1).keyed()).version());
            assertThat(watcher.connections).hasValue(2);
        } finally {
            a.kill();
            a.startAgain();
        }
    }

    @Test
    void readersThatVanishAreCleanedUp() throws Exception {
        Game game = client.create();
        List<Socket> readers = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            readers.add(open(game));
        }
        awaitWatchers(100);
        for (int i = 0; i < readers.size(); i++) {
            // Every second one resets its connection.
            readers.get(i).setSoLinger(i % 2 == 0, 0);
            readers.get(i).close();
        }
        awaitWatchers(0);
    }

    @Test
    void aSlowReaderGetsTheLatestAndAStalledOneIsDropped() throws Exception {
        Game game = client.create(Requests.largeBoard(), client.newPlayer());
        int moves = 300;
        try (Socket stalled = open(game)) {
            try (Socket slow = open(game);
                    EventSource quick = new EventSource(game, b)) {
                awaitWatchers(3);
                for (int move = 0; move < moves; move++) {
                    client.send(flag(game, move).keyed()).expect(200);
                }
                quick.awaitVersion(moves);
                assertThat(eventsUpTo(moves, slow)).as("It skips some").isLessThan(moves);
            }
            long start = System.nanoTime();
            awaitWatchers(0);
            printTime("The stalled reader was dropped after", start);
            assertThatThrownBy(stalled.getInputStream()::readAllBytes).hasMessageContaining("reset");
        }
    }

    private Socket open(Game game) throws Exception {
        Socket socket = b.begin(game.get("/events"));
        assertThat(Server.statusOn(socket)).isEqualTo(200);
        return socket;
    }

    private static long eventsUpTo(int version, Socket socket) throws Exception {
        List<String> ids = new ArrayList<>();
        BufferedReader lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
        while (!ids.contains("id: " + version)) {
            String line = lines.readLine();
            assertThat(line).as("The stream, after %s", ids).isNotNull();
            if (line.startsWith("id: ")) {
                ids.add(line);
            }
        }
        return ids.size();
    }

    private void awaitWatchers(int count) {
        await(count + " watchers").until(() -> b.metric("gridplay_watchers") == count);
    }
}

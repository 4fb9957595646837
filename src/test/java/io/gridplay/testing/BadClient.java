package io.gridplay.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.engine.Cell;
import java.io.IOException;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;

/** One player who takes all that they can get of one thing, until closed. Each method returns once that has begun. */
public final class BadClient implements AutoCloseable {
    private static final String LARGE = "{'rows': 256, 'cols': 256, 'mines': 9000}";
    private static final int CONNECTIONS = 32;
    private static final int WATCHERS_AT_ONCE = 20;

    private final Server server;
    private final String token;
    private final Queue<Socket> sockets = new ConcurrentLinkedQueue<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Queue<Future<?>> loops = new ConcurrentLinkedQueue<>();
    private volatile boolean closed;

    public BadClient(Server server) {
        // Its own plain view of the server, which lets it be refused.
        this.server = new Server(server.port);
        token = this.server.send(Request.post("/v1/players")).expect(201).string("token");
    }

    /** Pipelines 10,000 reads of a large game on one connection, and asks for 250 hints of a megabyte on others. */
    public void leavesRepliesUnread() throws IOException {
        Game game = create(Game.MINESWEEPER, LARGE);
        server.send(game.post("reveal", 128, 128)).expect(200);
        Socket pipeline = begin(game.get(""));
        byte[] reads = game.get("").head().repeat(10_000).getBytes(UTF_8);
        // This blocks once the service stops reading, and fails when the connection closes.
        Future<?> unused = threads.submit(() -> {
            pipeline.getOutputStream().write(reads);
            return null;
        });
        for (int hint = 0; hint < 250; hint++) {
            Server.statusOn(begin(game.post("hint")));
        }
    }

    /** Opens streams on a large game, reads none of their events, and changes the game ten times a second. */
    public void stallsWatchers(int count) throws IOException {
        Game game = create(Game.MINESWEEPER, LARGE);
        for (int opened = 0; opened < count; opened += WATCHERS_AT_ONCE) {
            List<Socket> group = new ArrayList<>();
            while (group.size() < WATCHERS_AT_ONCE) {
                group.add(begin(game.get("/events")));
            }
            for (Socket watcher : group) {
                Server.statusOn(watcher);
            }
        }
        repeat(1, () -> {
            Thread.sleep(100);
            return server.send(game.step(0));
        });
    }

    /** Lists 100 finished large games, and replays one in which every reveal falls inside a large opened area. */
    public void fillsTheQueryThreads() {
        for (int finished = 0; finished < 100; finished++) {
            Game game = create(Game.MINESWEEPER, LARGE);
            server.send(game.post("reveal", 128, 128)).expect(200);
            server.send(game.post("resign")).expect(200);
        }
        Game flooded = create(
                Game.MINESWEEPER, "{'rows': 256, 'cols': 256, 'mines': 1, 'firstClick': 'safe', 'seed': 'flood'}");
        List<Cell> cells = IntStream.range(0, 490)
                .mapToObj(i -> new Cell(2 * (i / 100), 2 * (i % 100)))
                .toList();
        server.send(flooded.batch("flag", cells)).expect(200);
        server.send(flooded.post("reveal", 255, 255)).expect(200);
        server.send(flooded.batch("flag", cells.subList(1, cells.size()))).expect(200);
        int version = server.send(flooded.batch("reveal", cells)).expect(200).version();
        server.send(flooded.post("resign")).expect(200);

        repeat(
                CONNECTIONS / 2,
                () -> server.send(Request.get("/v1/minesweeper/games?limit=100").as(token)));
        repeat(CONNECTIONS / 2, () -> server.send(flooded.get("?version=" + version)));
    }

    /** Makes the computer answer on its largest board, in many games at once. */
    public void fillsTheSearchThreads() {
        String settings = "{'opponent': 'computer', 'level': 'hard', 'rows': 25, 'cols': 25, 'winLength': 5}";
        repeat(CONNECTIONS, () -> server.send(create(Game.TICTACTOE, settings).post("move", 12, 12)));
    }

    private Game create(String kind, String settings) {
        return Game.of(server.send(Game.creation(kind, settings).as(token)), token);
    }

    private Socket begin(Request request) throws IOException {
        Socket socket = server.begin(request);
        sockets.add(socket);
        return socket;
    }

    private void repeat(int connections, Callable<Reply> call) {
        long end = System.nanoTime() + Request.PATIENCE.toNanos();
        for (int i = 0; i < connections; i++) {
            loops.add(threads.submit(() -> {
                while (!closed && System.nanoTime() < end) {
                    Reply reply = call.call();
                    if (reply.status() != 503 && reply.status() != 429) {
                        reply.expect(200);
                    }
                }
                return null;
            }));
        }
    }

    /** Fails if one of its requests got anything but an answer or a refusal for overload. */
    @Override
    public void close() throws Exception {
        closed = true;
        threads.shutdown();
        for (Socket socket : sockets) {
            socket.close();
        }
        for (Future<?> loop : loops) {
            loop.get();
        }
    }
}

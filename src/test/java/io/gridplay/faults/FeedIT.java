package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.testing.Boards;
import io.gridplay.testing.Callers;
import io.gridplay.testing.Game;
import io.gridplay.testing.Recount;
import io.gridplay.testing.Reply;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Games end on two replicas and a reader follows the feed, through a kill, a freeze and a failover. */
class FeedIT extends TwoReplicas {
    private static final int PLAYERS = 6;

    @AutoClose("shutdownNow")
    private final ExecutorService threads = Executors.newCachedThreadPool();

    private final List<Future<?>> tasks = new ArrayList<>();
    private final Set<String> ended = ConcurrentHashMap.newKeySet();
    private final List<String> read = new CopyOnWriteArrayList<>();
    private volatile boolean playing = true;
    private Postgres standby;

    @Override
    IntStream databasePorts() throws Exception {
        standby = database.addSynchronousStandby(logs.resolve("standby.log"));
        return IntStream.of(database.port, standby.port);
    }

    @AfterAll
    void removeStandby() throws Exception {
        standby.remove();
    }

    @Test
    void aReaderSeesEveryEndedGameOnceAndStatisticsEqualARecount() throws Exception {
        Future<?> reader = threads.submit(this::follow);
        for (int i = 0; i < PLAYERS; i++) {
            Random random = new Random(i);
            // Some keep to one replica, so that games go on ending while the other is frozen.
            Client own = i % 3 == 0 ? new Client(a) : client;
            tasks.add(threads.submit(() -> play(own, random)));
        }
        awaitEndings(50, reader);

        b.kill();
        awaitEndings(50, reader);
        b.startAgain();
        awaitEndings(50, reader);

        freezeWhileItSettles(reader);

        standby.crash();
        await("a commit that waits")
                .until(() -> database.number("select count(*) from pg_stat_activity where wait_event = 'SyncRep'") > 0);
        database.crash();
        standby.start();
        standby.run("pg_ctl", "promote", "--wait");
        awaitEndings(100, reader);

        playing = false;
        for (Future<?> player : tasks) {
            player.get();
        }
        await("the last result").until(() -> read.size() >= ended.size());
        assertThat(standby.number("select count(*) from unsettled_result")).isZero();
        assertThat(read).containsExactlyInAnyOrderElementsOf(ended);
        assertThat(standby.column("select id from game where finished_at is not null"))
                .hasSameElementsAs(ended);
        try (Connection connection = standby.connect()) {
            new Recount(connection).expectSameOn(a);
        }
        System.out.printf("%d games, %d attempts failed%n", ended.size(), client.failures.size());
    }

    /** Holds the settlers up in a listener, freezes the one that holds the feed's lock, and lets the other take over. */
    private void freezeWhileItSettles(Future<?> reader) throws Exception {
        a.kill();
        try (Connection blocker = database.connect();
                Statement statement = blocker.createStatement()) {
            blocker.setAutoCommit(false);
            statement.execute("lock table tictactoe_stats in share mode");
            await("a settler at work")
                    .until(() -> database.number(
                                    "select count(*) from pg_locks where not granted and relation = 'tictactoe_stats'::regclass")
                            > 0);
            b.signal("STOP");
        }
        try {
            a.startAgain();
            int before = database.number("select last_position from result_counter");
            await("the other settler")
                    .until(() -> database.number("select last_position from result_counter") > before + 20);
        } finally {
            b.signal("CONT");
        }
        awaitEndings(50, reader);
    }

    private void awaitEndings(int more, Future<?> reader) {
        int goal = ended.size() + more;
        await(more + " more ended games").until(() -> {
            for (Future<?> task : Stream.concat(tasks.stream(), Stream.of(reader))
                    .filter(Future::isDone)
                    .toList()) {
                task.get();
            }
            return ended.size() >= goal;
        });
    }

    private Void follow() throws InterruptedException {
        for (String query = ""; !threads.isShutdown(); ) {
            Reply batch = client.send(Callers.feed("wait=1&limit=40" + query)).expect(200);
            read.addAll(batch.each("gameId"));
            query = "&cursor=" + batch.string("nextCursor");
        }
        return null;
    }

    private Void play(Client own, Random random) throws InterruptedException {
        String user = Callers.newUser();
        while (playing) {
            boolean mines = random.nextBoolean();
            Game game = own.create(
                    mines
                            ? Game.creation(Game.MINESWEEPER, "{'rows': 3, 'cols': 3, 'mines': 1, 'firstClick': 'any'}")
                            : Game.creation(Game.TICTACTOE, "{'opponent': 'computer', 'level': 'easy'}"),
                    user);
            for (Reply now = own.send(game.get("")).expect(200);
                    now.at("finishedAt").isNull(); ) {
                List<Cell> free = Boards.cells(now.board(), ".");
                Cell cell = free.get(random.nextInt(free.size()));
                now = own.send(game.post(mines ? "reveal" : "move", cell.row(), cell.col())
                                .keyed())
                        .expect(200);
            }
            ended.add(game.id());
            Thread.sleep(20);
        }
        return null;
    }
}

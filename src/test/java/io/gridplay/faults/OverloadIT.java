package io.gridplay.faults;

import static io.gridplay.faults.Programs.await;
import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.sql.Connection;
import java.sql.Statement;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class OverloadIT extends TwoReplicas {
    @Test
    void aFloodOfAnalysesIsRefusedWhileMovesGoOn() throws Exception {
        Game game = client.create();
        Game againstComputer = client.create(Game.creation(Game.TICTACTOE, "{'opponent': 'computer'}"), game.token());
        String board = String.join(",", Collections.nCopies(15, "'" + ".".repeat(15) + "'"));
        Request analysis = Request.post("/v1/tictactoe/analysis").json("{'winLength': 5, 'board': [" + board + "]}");
        a.send(analysis).expect(200);
        a.send(flag(game, 0)).expect(200);

        long start = System.nanoTime();
        List<CompletableFuture<Reply>> flood = flood(analysis, 600);
        await("a refusal")
                .until(() -> flood.stream()
                        .anyMatch(reply -> reply.isDone() && reply.join().status() == 503));
        printTime("The first 503", start);
        for (int cell = 1; cell <= 20; cell++) {
            assertThat(a.send(flag(game, cell)).version()).isEqualTo(cell + 1);
        }
        a.send(againstComputer.post("move", 0, 0)).expect(200);
        printTime("21 moves", start);

        flood.stream()
                .map(CompletableFuture::join)
                .filter(reply -> reply.status() != 200)
                .forEach(Reply::expectUnavailable);
        printTime("The last of 600 replies", start);
        a.send(analysis).expect(200);
    }

    @Test
    void aFloodOnALockedGameIsRefusedWhileOtherGamesGoOn() throws Exception {
        Game locked = client.create();
        Game other = client.create(Requests.newBoard(), locked.token());
        a.send(flag(other, 0)).expect(200);
        try (Connection holder = database.connect();
                Statement statement = holder.createStatement()) {
            holder.setAutoCommit(false);
            statement.execute("select from game where id = '" + locked.id() + "' for update");

            long start = System.nanoTime();
            List<CompletableFuture<Reply>> flood = flood(flag(locked, 0), 800);
            assertThat(a.send(flag(other, 1)).version()).isEqualTo(2);
            flood.forEach(reply -> reply.join().expectUnavailable());
            printTime("The last of 800 refusals", start);
        }
        assertThat(a.metric("gridplay_queue_depth")).isZero();
        assertThat(a.send(flag(locked, 0)).version()).isEqualTo(1);
    }

    private List<CompletableFuture<Reply>> flood(Request request, int count) {
        return Stream.generate(() -> a.sendAsync(request)).limit(count).toList();
    }
}

package io.gridplay.faults;

import static io.gridplay.faults.Requests.SIDE;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.engine.Cell;
import io.gridplay.testing.Game;
import io.gridplay.testing.Reply;
import io.gridplay.testing.Request;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;

/** Plays one dense board under keys, and remembers each reply and the history as it was first read. */
final class Transcript {
    private record Step(Request request, Reply reply, List<JsonNode> history) {}

    final Game game;

    private final Client client;
    private final List<Step> steps = new CopyOnWriteArrayList<>();
    private final Random random = new Random(1);

    Transcript(Client client, String settings) throws InterruptedException {
        this.client = client;
        game = client.create(Game.creation(Game.MINESWEEPER, settings), client.newPlayer());
        send(Requests.revealMiddle(game));
    }

    /** Mostly single flags. Every fifth request changes nothing, and every tenth is a batch, so checkpoints fall due. */
    void play(int requests) throws InterruptedException {
        for (int i = 1; i <= requests; i++) {
            if (i % 10 == 0) {
                send(game.batch(
                        "flag",
                        Stream.generate(this::anyInTheFirstRow).limit(101).toList()));
            } else {
                send(i % 5 == 4 ? Requests.revealMiddle(game) : Requests.flag(game, random.nextInt(SIDE)));
            }
        }
    }

    void send(Request request) throws InterruptedException {
        Reply reply = client.send(request.header("Idempotency-Key") == null ? request.keyed() : request);
        List<JsonNode> history = client.history(game);
        assertThat(history).hasSize(reply.version() + 1);
        if (!steps.isEmpty()) {
            expectStartOf(history, steps.get(steps.size() - 1));
        }
        steps.add(new Step(request, reply, history));
    }

    /** Those are the ones that are being packed. */
    void checkOneOfTheLatest(Random choice) throws InterruptedException {
        int known = steps.size();
        Step step = steps.get(known - 1 - choice.nextInt(Math.min(known, 20)));
        checkVersion(step);
        checkRetry(step);
        expectStartOf(client.history(game), step);
    }

    void checkAll() throws InterruptedException {
        for (Step step : steps) {
            checkRetry(step);
        }
        checkReads();
    }

    /** These need no lock on the game. */
    void checkReads() throws InterruptedException {
        for (Step step : steps) {
            checkVersion(step);
        }
        Step last = steps.get(steps.size() - 1);
        client.send(game.get("")).sameAs(last.reply());
        assertThat(client.history(game)).isEqualTo(last.history());
    }

    private void checkVersion(Step step) throws InterruptedException {
        client.send(game.get("?version=" + step.reply().version())).sameAs(step.reply());
    }

    private void checkRetry(Step step) throws InterruptedException {
        client.send(step.request()).sameAs(step.reply());
    }

    private static void expectStartOf(List<JsonNode> history, Step earlier) {
        assertThat(history.subList(0, earlier.history().size())).isEqualTo(earlier.history());
    }

    private Cell anyInTheFirstRow() {
        return new Cell(0, random.nextInt(SIDE));
    }
}

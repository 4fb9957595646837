package io.gridplay.faults;

import static io.gridplay.faults.Requests.flag;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.gridplay.testing.Game;
import io.gridplay.testing.Json;
import io.gridplay.testing.Request;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** All that clients were told about one game, whose cells are each played once, and the audit of it. */
final class Ledger {
    private static final int REPLAY_EVERY = 25;

    final Game game;

    private final Map<Integer, Integer> cellByVersion = new ConcurrentHashMap<>();
    private final Map<Integer, JsonNode> snapshotByVersion = new ConcurrentHashMap<>();
    private final AtomicInteger latest = new AtomicInteger();

    Ledger(Game game) {
        this.game = game;
    }

    /** The player must have these games and no others. */
    static void auditAll(Client client, String token, Collection<Ledger> ledgers) throws InterruptedException {
        List<String> stored = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = client.send(Request.get("/v1/minesweeper/games?limit=100" + cursor)
                            .as(token))
                    .expect(200)
                    .json();
            page.get("items").forEach(game -> stored.add(game.get("id").asText()));
            cursor = page.get("nextCursor").isNull()
                    ? null
                    : "&cursor=" + page.get("nextCursor").asText();
        }
        assertThat(stored)
                .as("The games that were created")
                .containsExactlyInAnyOrderElementsOf(
                        ledgers.stream().map(ledger -> ledger.game.id()).toList());
        for (Ledger ledger : ledgers) {
            ledger.audit(client);
        }
    }

    void play(Client client, int cell) throws InterruptedException {
        Request move = cell == Requests.MIDDLE
                ? game.post("reveal", cell / Requests.SIDE, cell % Requests.SIDE)
                : flag(game, cell);
        int version = note(client, move.keyed(), latest.get() + 1);
        assertThat(cellByVersion.put(version, cell))
                .as("Another move that was confirmed as version %d", version)
                .isNull();
    }

    void read(Client client) throws InterruptedException {
        note(client, game.get(""), latest.get());
    }

    /** Ends the game. */
    void audit(Client client) throws InterruptedException {
        JsonNode state = client.send(game.get("")).expect(200).json();
        int last = state.get("version").asInt();
        assertThat(last).as("Stored moves, against confirmed ones").isEqualTo(cellByVersion.size());
        remember(state);
        auditHistory(client.history(game), last);

        // The service replays only past versions from the log, so one more makes the stored state a past one.
        assertThat(client.send(game.post("resign").keyed()).version()).isEqualTo(last + 1);
        for (int version = last; version > 0; version -= REPLAY_EVERY) {
            assertThat(client.send(game.get("?version=" + version)).expect(200).json())
                    .as("Version %d, replayed from the log", version)
                    .isEqualTo(snapshotByVersion.get(version));
        }
    }

    private void auditHistory(List<JsonNode> history, int last) {
        assertThat(history).as("An entry for each version").hasSize(last + 1);
        Map<Integer, Integer> stored = new HashMap<>();
        StringBuilder board = new StringBuilder(".".repeat(Requests.SIDE * Requests.SIDE));
        for (int version = 1; version <= last; version++) {
            JsonNode entry = history.get(version);
            assertThat(entry.get("version").asInt()).isEqualTo(version);
            assertThat(entry.get("actions")).hasSize(1);
            int cell = entry.at("/actions/0/row").asInt() * Requests.SIDE
                    + entry.at("/actions/0/col").asInt();
            stored.put(version, cell);
            board.setCharAt(cell, entry.at("/actions/0/type").asText().equals("flag") ? 'F' : '#');
            assertThat(snapshotByVersion).containsKey(version);
            assertThat(String.join(
                                    "",
                                    Json.strings(snapshotByVersion.get(version).get("board")))
                            .replaceAll("\\d", "#"))
                    .as("The board that clients saw at version %d", version)
                    .isEqualTo(board.toString());
        }
        assertThat(stored).as("The cell of each version").isEqualTo(cellByVersion);
    }

    private int note(Client client, Request request, int earliest) throws InterruptedException {
        JsonNode snapshot = client.send(request).expect(200).json();
        int version = snapshot.get("version").asInt();
        assertThat(version)
                .as("The version from %s, against one that a client had before", request)
                .isGreaterThanOrEqualTo(earliest);
        remember(snapshot);
        latest.accumulateAndGet(version, Math::max);
        return version;
    }

    private void remember(JsonNode snapshot) {
        assertThat(snapshotByVersion.computeIfAbsent(snapshot.get("version").asInt(), version -> snapshot))
                .as("A version always reads the same")
                .isEqualTo(snapshot);
    }
}

package io.gridplay.tictactoe.opponent;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.tictactoe.rules.Board;
import io.gridplay.tictactoe.rules.Side;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** An outside program that speaks the Gomocup protocol. It is sent the whole board for each move. */
final class GomocupEngine implements Match.Player, AutoCloseable {
    static final int SIDE = 15;

    private final Process process;
    private final PrintWriter requests;
    private final BufferedReader replies;
    private OptionalInt score = OptionalInt.empty();

    GomocupEngine(List<String> command, Duration perMove) throws IOException {
        process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        requests = new PrintWriter(process.outputWriter(UTF_8), true);
        replies = process.inputReader(UTF_8);
        requests.println("START " + SIDE);
        await("OK");
        allow(perMove);
    }

    void allow(Duration perMove) {
        requests.println("INFO timeout_turn " + perMove.toMillis());
    }

    /** The last score that the engine printed, as Rapfi does, in choosing its last move; empty if that was a forced result. */
    OptionalInt score() {
        return score;
    }

    @Override
    public int move(Board board, Side side, List<Integer> moves) {
        requests.println("BOARD");
        for (int cell : moves) {
            requests.println(cell % SIDE + "," + cell / SIDE + "," + (board.at(cell) == side ? 1 : 2));
        }
        requests.println("DONE");
        String[] colAndRow = await("\\d+,\\d+").split(",", 2);
        return Integer.parseInt(colAndRow[1]) * SIDE + Integer.parseInt(colAndRow[0]);
    }

    /** Skips the messages that engines print while they think. */
    private String await(String pattern) {
        try {
            for (String line = replies.readLine(); line != null; line = replies.readLine()) {
                if (line.contains("| Eval ")) {
                    String value = line.replaceAll(".*\\| Eval (\\S+).*", "$1");
                    score = value.matches("-?\\d+") ? OptionalInt.of(Integer.parseInt(value)) : OptionalInt.empty();
                }
                if (line.strip().matches(pattern)) {
                    return line.strip();
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        throw new IllegalStateException("The engine ended without a reply");
    }

    long cpuNanos() {
        return process.info().totalCpuDuration().orElseThrow().toNanos();
    }

    @Override
    public void close() {
        requests.println("END");
        process.destroy();
    }
}

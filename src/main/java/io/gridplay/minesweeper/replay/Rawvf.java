package io.gridplay.minesweeper.replay;

import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.rules.Cascade;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Stats;
import io.gridplay.minesweeper.rules.Status;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A finished game as a RAWVF file: a header, the mines, and the clicks that play it.
 *
 * @param end the game's last state
 * @param startedAt null if no cell was ever revealed
 */
public record Rawvf(
        State end,
        @Nullable Instant startedAt,
        Instant finishedAt,
        @Nullable String player) {
    /** A fact, and the time of the version that holds it. */
    public record Step(Fact fact, Instant at) {}

    /** {@code steps} are all the game's facts, in order. Refuses a game that a replay player would play differently. */
    public String write(List<Step> steps) {
        // A lost attempt discloses no mines by itself, but has a replay once it is unsealed.
        Minefield field = end.field();
        if (field == null || startedAt == null) {
            throw notExportable("No cell was revealed, so there is nothing to replay.");
        }
        if (end.settings().cascade() != Cascade.ALL) {
            throw notExportable("Replay players flood through corners, and this game has an orthogonal cascade.");
        }
        int safeCells = end.settings().safeCells();
        if (end.status() == Status.WON && end.open().cardinality() < safeCells) {
            throw notExportable(
                    "Replay players know only a win by clearing the board, and this game was won by flags.");
        }
        boolean questionMarks = steps.stream().anyMatch(step -> step.fact().mark() == Mark.QUESTION);
        long totalMs = Math.max(0, finishedAt.toEpochMilli() - startedAt.toEpochMilli());

        StringBuilder text = new StringBuilder();
        writeHeader(text, field, steps, questionMarks, totalMs);
        text.append("Board:\n");
        field.uncovered().forEach(row -> text.append(row.replaceAll("\\d", "0")).append('\n'));
        text.append("Events:\n");
        Clicks clicks = new Clicks(text, end, field, questionMarks);
        for (Step step : steps) {
            clicks.play(step.fact(), Math.min(step.at().toEpochMilli() - startedAt.toEpochMilli(), totalMs));
        }
        clicks.finish(totalMs);
        return text.toString();
    }

    private void writeHeader(
            StringBuilder text, Minefield field, List<Step> steps, boolean questionMarks, long totalMs) {
        option(text, "RawVF_Version", "Rev6.1");
        option(text, "Program", "Gridplay");
        option(text, "Note", "Written by a server from its log of moves. The mouse was not recorded.");
        if (player != null) {
            option(text, "Player", player.replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " "));
        }
        option(text, "Timestamp", finishedAt);
        option(text, "Level", level());
        option(text, "Width", end.grid().cols());
        option(text, "Height", end.grid().rows());
        option(text, "Mines", end.settings().mines());
        option(text, "Marks", questionMarks ? "On" : "Off");
        option(text, "Mode", mode(steps));
        option(text, "Time", Clicks.seconds(totalMs));
        option(text, "BBBV", Stats.of(field, end.open()).bbbv());
        option(text, "Status", end.status() == Status.WON ? "won" : "lost");
    }

    /** The format's beginner board is 8 by 8. */
    private String level() {
        return switch (end.grid().cols() + "x" + end.grid().rows() + "x"
                + end.settings().mines()) {
            case "8x8x10" -> "Beginner";
            case "16x16x40" -> "Intermediate";
            case "30x16x99" -> "Expert";
            default -> "Custom";
        };
    }

    /** Rankings take only Classic. UPK is "unfair prior knowledge"; the format's Cheat would stop players from opening it. */
    private String mode(List<Step> steps) {
        if (end.givenLayout() || end.seed() != null) {
            return "UPK";
        }
        if (end.settings().shared()) {
            return "Shared";
        }
        if (steps.stream().anyMatch(step -> step.fact().type() == Fact.Type.HINT)) {
            return "Hinted";
        }
        return end.settings().noGuess() ? "NG" : "Classic";
    }

    private static void option(StringBuilder text, String name, Object value) {
        text.append(name).append(": ").append(value).append('\n');
    }

    static Refusal notExportable(String cause) {
        return Refusal.conflict("not-exportable", cause + " The game's history holds every move.");
    }
}

package io.gridplay.minesweeper.replay;

import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.minesweeper.rules.Sweeper;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;

/**
 * Writes a game's facts as mouse events. A replay player runs these through the classic rules, so this follows what it
 * would show, and adds the clicks that keep its board equal to ours.
 */
final class Clicks {
    private static final int CELL_PIXELS = 16;

    /** Replay players refuse a file of over 5 MiB. */
    private static final int LONGEST_TEXT = 5_000_000;

    private final StringBuilder text;
    private final State end;
    private final Grid grid;
    private final Minefield field;
    private final Sweeper ours;

    /** The marks that a right click goes through. */
    private final List<Mark> cycle;

    private final Mark[] marks;
    private final BitSet shown = new BitSet();
    private long nowMs;
    private int pointer;

    Clicks(StringBuilder text, State end, Minefield field, boolean questionMarks) {
        this.text = text;
        this.end = end;
        this.field = field;
        grid = end.grid();
        ours = new Sweeper(State.fresh(end.settings(), null, field));
        cycle = questionMarks ? List.of(Mark.NONE, Mark.FLAG, Mark.QUESTION) : List.of(Mark.NONE, Mark.FLAG);
        marks = new Mark[grid.size()];
        Arrays.fill(marks, Mark.NONE);
    }

    /** Time never runs backwards, so flags from before the first reveal stand at 0. */
    void play(Fact fact, long atMs) {
        nowMs = Math.max(nowMs, atMs);
        if (fact.type() == Fact.Type.FLAG) {
            ours.play(fact);
            mark(fact.cell(), fact.mark());
        } else if (fact.type() == Fact.Type.REVEAL || fact.type() == Fact.Type.CHORD) {
            ours.play(fact);
            open(fact.cell(), fact.type() == Fact.Type.CHORD);
        }
    }

    void finish(long atMs) {
        nowMs = atMs;
        if (end.status() == Status.WON) {
            // The time is optional, and the format's reference parser crashes on it here.
            text.append("won\n");
        } else if (end.open().stream().anyMatch(field::isMine)) {
            gameEvent("boom");
        } else {
            // Players stop their clock at the last mouse event.
            mouseEvent("mv", pointer);
            gameEvent("nonstandard");
        }
    }

    private void mark(int cell, Mark wanted) {
        int clicks = Math.floorMod(cycle.indexOf(wanted) - cycle.indexOf(marks[cell]), cycle.size());
        for (int i = 0; i < clicks; i++) {
            click('r', cell);
        }
        marks[cell] = wanted;
    }

    private void open(int cell, boolean chord) {
        boolean first = shown.isEmpty();
        boolean openedZero = false;
        for (int opened : chord ? grid.neighbours(cell) : new int[] {cell}) {
            openedZero |= flood(opened);
        }
        if (openedZero) {
            clickMissedCells();
        }
        click(chord ? 'm' : 'l', cell);
        if (first) {
            gameEvent("start");
        }
    }

    /**
     * Our flood also passes through open zeros, to cells whose flags have come off. Those get clicks of their own, ahead
     * of the move, because the move may end the game.
     */
    private void clickMissedCells() {
        BitSet missed = ours.openCells();
        missed.andNot(shown);
        for (int cell = missed.nextSetBit(0); cell >= 0; cell = missed.nextSetBit(cell + 1)) {
            if (!shown.get(cell)) {
                flood(cell);
                click('l', cell);
            }
        }
    }

    /** The classic flood, which stops at every cell that is already open. Says whether it opened a zero. */
    private boolean flood(int origin) {
        boolean openedZero = false;
        Deque<Integer> waiting = new ArrayDeque<>(List.of(origin));
        while (!waiting.isEmpty()) {
            int cell = waiting.pop();
            if (!shown.get(cell) && marks[cell] != Mark.FLAG) {
                shown.set(cell);
                if (!field.isMine(cell) && field.number(cell) == 0) {
                    openedZero = true;
                    Arrays.stream(grid.neighbours(cell)).forEach(waiting::push);
                }
            }
        }
        return openedZero;
    }

    /** Presses and releases the left, right or middle button. */
    private void click(char button, int cell) {
        mouseEvent(button + "c", cell);
        mouseEvent(button + "r", cell);
    }

    /** Such as {@code 1.250 lc 3 1 (40 8)}: the column and row counted from 1, then the pixel at the cell's centre. */
    private void mouseEvent(String event, int cell) {
        if (text.length() > LONGEST_TEXT) {
            throw Rawvf.notExportable("The replay would pass 5 MB, which is more than replay players open.");
        }
        pointer = cell;
        int row = cell / grid.cols();
        int col = cell % grid.cols();
        text.append(seconds(nowMs)).append(' ').append(event);
        text.append(' ').append(col + 1).append(' ').append(row + 1);
        text.append(" (")
                .append(centreOf(col))
                .append(' ')
                .append(centreOf(row))
                .append(")\n");
    }

    private void gameEvent(String event) {
        text.append(seconds(nowMs)).append(' ').append(event).append('\n');
    }

    private static int centreOf(int line) {
        return line * CELL_PIXELS + CELL_PIXELS / 2;
    }

    static String seconds(long ms) {
        return BigDecimal.valueOf(ms, 3).toPlainString();
    }
}

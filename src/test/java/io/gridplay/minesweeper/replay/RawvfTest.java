package io.gridplay.minesweeper.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.rules.Cascade;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.Minefield;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Sweeper;
import java.time.Instant;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RawvfTest {
    private static final Instant START = Instant.parse("2027-01-01T12:00:00Z");

    private final List<Rawvf.Step> steps = new ArrayList<>();
    private Cascade cascade = Cascade.ALL;
    private boolean winByFlags;

    @Test
    void aWinWithAFlagAndAChord() {
        mark(-9000, 0, Mark.FLAG);
        play(0, Fact.Type.REVEAL, 4);
        play(1050, Fact.Type.CHORD, 4);

        assertThat(export("Zoë", "*..", "...")).isEqualTo("""
                RawVF_Version: Rev6.1
                Program: Gridplay
                Note: Written by a server from its log of moves. The mouse was not recorded.
                Player: Zoë
                Timestamp: 2027-01-01T12:00:01.050Z
                Level: Custom
                Width: 3
                Height: 2
                Mines: 1
                Marks: Off
                Mode: UPK
                Time: 1.050
                BBBV: 2
                Status: won
                Board:
                *00
                000
                Events:
                0.000 rc 1 1 (8 8)
                0.000 rr 1 1 (8 8)
                0.000 lc 2 2 (24 24)
                0.000 lr 2 2 (24 24)
                0.000 start
                1.050 mc 2 2 (24 24)
                1.050 mr 2 2 (24 24)
                won
                """);
    }

    @Test
    void withQuestionMarksARightClickGoesThroughThreeMarks() {
        play(0, Fact.Type.REVEAL, 1);
        mark(1000, 0, Mark.QUESTION);
        mark(2000, 0, Mark.NONE);
        mark(3000, 0, Mark.FLAG);
        mark(4000, 0, Mark.NONE);
        play(5000, Fact.Type.REVEAL, 0);

        String replay = export(null, "*..");

        assertThat(replay)
                .contains("Marks: On", "Status: lost")
                .doesNotContain("Player")
                .endsWith("5.000 boom\n");
        assertThat(replay.lines().filter(line -> line.contains(" rc ")).map(line -> line.charAt(0)))
                .containsExactly('1', '1', '2', '3', '4', '4');
    }

    @Test
    void aCellThatOnlyOurFloodReachesGetsAClickOfItsOwn() {
        mark(0, 0, Mark.FLAG);
        mark(0, 2, Mark.FLAG);
        play(0, Fact.Type.REVEAL, 1);
        mark(1000, 0, Mark.NONE);
        mark(1000, 2, Mark.NONE);
        play(2000, Fact.Type.REVEAL, 2);

        assertThat(export(null, ".....*")).endsWith("""
                2.000 lc 1 1 (8 8)
                2.000 lr 1 1 (8 8)
                2.000 lc 3 1 (40 8)
                2.000 lr 3 1 (40 8)
                won
                """);
    }

    @Test
    void aResignationKeepsItsTimeWhichNeverRunsBackwards() {
        play(0, Fact.Type.REVEAL, 1);
        mark(2000, 0, Mark.FLAG);
        mark(1990, 2, Mark.FLAG);
        steps.add(new Rawvf.Step(Fact.RESIGN, START.plusSeconds(7)));

        assertThat(export(null, "*..")).endsWith("2.000 rr 3 1 (40 8)\n7.000 mv 3 1 (40 8)\n7.000 nonstandard\n");
    }

    @Test
    void aNameStaysOnItsLine() {
        play(0, Fact.Type.REVEAL, 0);

        assertThat(export("a\r\nProgram: b\u2028c\u0085d", "*.")).contains("\nPlayer: a  Program: b c d\n");
    }

    @Test
    void anOrthogonalCascadeIsRefused() {
        cascade = Cascade.ORTHOGONAL;
        play(0, Fact.Type.REVEAL, 0);

        assertRefused("orthogonal");
    }

    @Test
    void aWinByFlagsIsRefused() {
        winByFlags = true;
        play(0, Fact.Type.REVEAL, 1);
        mark(1000, 0, Mark.FLAG);

        assertRefused("won by flags");
    }

    @Test
    void aReplayThatPlayersWouldNotOpenIsRefused() {
        IntStream.range(0, 150_000).forEach(i -> mark(0, 2, i % 2 == 0 ? Mark.FLAG : Mark.NONE));
        play(0, Fact.Type.REVEAL, 0);

        assertRefused("5 MB");
    }

    private void assertRefused(String cause) {
        assertThatThrownBy(() -> export(null, "*.."))
                .hasMessageContaining(cause)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo("not-exportable"));
    }

    private void play(int atMs, Fact.Type type, int cell) {
        steps.add(new Rawvf.Step(new Fact(type, cell, Mark.NONE, null), START.plusMillis(atMs)));
    }

    private void mark(int atMs, int cell, Mark mark) {
        steps.add(new Rawvf.Step(new Fact(Fact.Type.FLAG, cell, mark, null), START.plusMillis(atMs)));
    }

    private String export(String player, String... layout) {
        Grid grid = new Grid(layout.length, layout[0].length());
        String cells = String.join("", layout);
        BitSet mines = new BitSet();
        IntStream.range(0, grid.size())
                .filter(cell -> cells.charAt(cell) == '*')
                .forEach(mines::set);
        Settings settings = new Settings(null, grid, mines.cardinality(), FirstClick.ANY, false, cascade, winByFlags);
        Sweeper sweeper = new Sweeper(State.fresh(settings, null, new Minefield(grid, mines)));
        steps.forEach(step -> sweeper.play(step.fact()));
        return new Rawvf(sweeper.finish(), START, steps.get(steps.size() - 1).at(), player).write(steps);
    }
}

package io.gridplay.minesweeper;

import static io.gridplay.minesweeper.Minesweeper.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.rules.Fact;
import io.gridplay.minesweeper.rules.Mark;
import io.gridplay.minesweeper.rules.Preset;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.testing.SeededContext;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Hints, and flags that test a guess. */
class FairPlayTest {
    private static final int COLS = 12;

    private final CommandContext context = new SeededContext(1);
    private final State fresh = State.fresh(Preset.CASUAL.settings(false), null, null);

    /** The mines are cells 12 to 27, which wall off the top row. */
    private final State playing =
            RULES.apply(fresh, List.of(new Fact(Fact.Type.REVEAL, 143, Mark.NONE, range(12, 28))));

    @Test
    void eachAdvisedPositionCountsOnce() {
        State hinted = hint(playing).state();
        State flagged = play(hinted, flags(0, 1)).state();
        State moved = RULES.apply(flagged, List.of(Fact.reveal(1)));

        assertThat(hinted.ranked()).isFalse();
        assertThat(hint(hinted).facts()).isEmpty();
        assertThat(hint(flagged).facts()).isEmpty();
        assertThat(hint(moved).state().hints().count()).isEqualTo(2);
    }

    @Test
    void aFullButWrongSetOfFlagsUnranksEvenInsideABatch() {
        Change<State, Fact> change =
                play(playing, Stream.concat(flags(11, 27), Stream.concat(flags(11, 12), flags(27, 28))));

        assertThat(RULES.status(change.state())).isEqualTo("won");
        assertThat(change.state().ranked()).isFalse();
        assertThat(RULES.apply(playing, change.facts()).ranked()).isFalse();
    }

    @Test
    void theRightFlagsKeepTheRank() {
        State won = play(playing, flags(12, 28)).state();

        assertThat(RULES.status(won)).isEqualTo("won");
        assertThat(won.ranked()).isTrue();
    }

    @Test
    void flagsFromBeforeTheFirstRevealUnrankOnlyWithIt() {
        State flagged = play(fresh, flags(0, 16)).state();
        Moves.Move reveal = new Moves.Move(Fact.Type.REVEAL, new Cell(11, 11), Mark.NONE, "");

        assertThat(flagged.ranked()).isTrue();
        assertThat(play(flagged, Stream.of(reveal)).state().ranked()).isFalse();
    }

    @Test
    void flagsThatWereStoredBeforeThatRuleReplayAsTheyDid() {
        List<Fact> old = IntStream.range(11, 27)
                .mapToObj(cell -> new Fact(Fact.Type.FLAG, cell, Mark.FLAG, null))
                .toList();

        assertThat(RULES.apply(playing, old).ranked()).isTrue();
    }

    private Change<State, Fact> hint(State state) {
        return Minesweeper.HINT.decide(state, Seat.CREATOR, context);
    }

    private Change<State, Fact> play(State state, Stream<Moves.Move> moves) {
        return new Moves(moves.toList()).decide(state, Seat.CREATOR, context);
    }

    private static Stream<Moves.Move> flags(int from, int to) {
        return IntStream.range(from, to)
                .mapToObj(cell -> new Moves.Move(Fact.Type.FLAG, Cell.of(cell, COLS), Mark.TOGGLE, ""));
    }

    private static BitSet range(int from, int to) {
        BitSet cells = new BitSet();
        cells.set(from, to);
        return cells;
    }
}

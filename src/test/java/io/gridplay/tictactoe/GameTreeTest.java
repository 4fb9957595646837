package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.testing.ReferenceData;
import io.gridplay.testing.SeededContext;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.Variant;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Plays every game of 3×3 through the real command, which decides what is legal. */
class GameTreeTest {
    private static final Map<String, Integer> GAMES = new HashMap<>();
    private static final Map<String, State> POSITIONS = new HashMap<>();

    @BeforeAll
    static void playEveryGame() {
        explore(
                State.fresh(new Settings(new Variant(3, 3, 3, false), Side.X, Opponent.LOCAL, null, null, null, null)),
                new SeededContext(1));
    }

    @Test
    void theTreeHasItsKnownCounts() {
        assertThat(GAMES).isEqualTo(Map.of("won X", 131_184, "won O", 77_904, "draw null", 46_080));
        assertThat(POSITIONS).hasSize(5478);
        assertThat(endPositions())
                .hasSize(958)
                .filteredOn(line -> line.endsWith("positive"))
                .hasSize(626);
    }

    @Test
    void theEndPositionsAreThoseOfTheEndgameDataSet() throws IOException {
        assertThat(endPositions())
                .isEqualTo(ReferenceData.lines("tic-tac-toe.data").stream()
                        .sorted()
                        .toList());
    }

    /** In the data set's form: b is blank, and positive a win for X. */
    private static List<String> endPositions() {
        return POSITIONS.entrySet().stream()
                .filter(position -> TicTacToe.RULES.isOver(position.getValue()))
                .map(position -> position.getKey()
                                .toLowerCase(Locale.ROOT)
                                .replace('.', 'b')
                                .replaceAll("[xob]", "$0,")
                        + (position.getValue().winner() == Side.X ? "positive" : "negative"))
                .sorted()
                .toList();
    }

    private static void explore(State state, CommandContext context) {
        POSITIONS.putIfAbsent(String.join("", state.board().toRows()), state);
        if (TicTacToe.RULES.isOver(state)) {
            GAMES.merge(TicTacToe.RULES.status(state) + " " + state.winner(), 1, Integer::sum);
            return;
        }
        for (int cell = 0; cell < 9; cell++) {
            Change<State, Fact> change;
            try {
                change = new Place(Cell.of(cell, 3)).decide(state, Seat.CREATOR, context);
            } catch (Refusal taken) {
                continue;
            }
            explore(change.state(), context);
        }
    }
}

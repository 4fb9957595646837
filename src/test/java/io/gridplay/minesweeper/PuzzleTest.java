package io.gridplay.minesweeper;

import static io.gridplay.minesweeper.Minesweeper.RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Seat;
import io.gridplay.minesweeper.rules.Cascade;
import io.gridplay.minesweeper.rules.FirstClick;
import io.gridplay.minesweeper.rules.Grid;
import io.gridplay.minesweeper.rules.Settings;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.testing.SeededContext;
import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleTest {
    private final CommandContext context = new SeededContext(1);

    /** On most layouts of these boards, the first reveal wins. */
    @ParameterizedTest
    @CsvSource({
        "1,3,1,SAFE,false",
        "1,5,1,OPENING,false",
        "9,9,1,OPENING,false",
        "5,5,1,OPENING,true",
        "4,4,14,SAFE,false"
    })
    void theStartAloneNeverEndsAnAttempt(int rows, int cols, int mines, FirstClick firstClick, boolean noGuess) {
        Settings settings = new Settings(null, new Grid(rows, cols), mines, firstClick, noGuess, Cascade.ALL, false);
        for (int i = 0; i < 50; i++) {
            State fresh = Puzzle.draw(settings, Instant.EPOCH, context.secretRandom(), context::timeLimit);

            State opened = RULES.opening().decide(fresh, Seat.CREATOR, context).state();

            assertThat(opened.status()).isEqualTo(Status.PLAYING);
            assertThat(opened.open().get(fresh.attempt().start())).isTrue();
        }
    }
}

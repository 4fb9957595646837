package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.tictactoe.rules.Level;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.StoredForm;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StoredLevelTest {
    @ParameterizedTest
    @CsvSource({"1,EASY", "2,MEDIUM", "3,HARD", "4,FAIR", "5,TOUGH"})
    void aStoredGameKeepsItsLevel(byte stored, Level level) {
        StoredForm form = new StoredForm();
        State state = form.decodeState(new byte[] {1, 3, 3, 3, 1, 3, 1, stored, 0, 0, 0, 0, 0});

        assertThat(state.settings().level()).isEqualTo(level);
        assertThat(form.decodeState(form.encodeState(state)).settings().level()).isEqualTo(level);
    }
}

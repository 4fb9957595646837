package io.gridplay.http.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Refusal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BodiesTest {
    record Body(Boolean flag, String text, List<String> texts, Object any) {}

    @ParameterizedTest
    @ValueSource(strings = {"true", "'true'", "'True'", "' TRUE '"})
    void aBooleanMayBeQuoted(String value) {
        assertThat(read("{'flag': " + value + "}").flag()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"'null'", "''", "' '", "'\\u0000'", "'true\\u0000'", "1", "'yes'", "[true]", "{}"})
    void nothingElseIsABoolean(String value) {
        assertThatThrownBy(() -> read("{'flag': " + value + "}")).hasMessage("flag must be true or false.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'text': 'a\\ud800'}           | text
            {'text': '\\udc00\\ud800'}     | text
            {'texts': ['a', '\\udfff']}    | texts[1]
            {'any': '\\ud800'}             | any
            {'any': [['\\ud800']]}         | any
            """)
    void halfOfASurrogatePairIsRefusedWhereverItIs(String body, String field) {
        assertThatThrownBy(() -> read(body)).hasMessageStartingWith(field + " holds half of a surrogate pair");
    }

    @Test
    void aWholePairIsOneCharacterInAnyEncoding() {
        assertThat(read("{'text': '\\ud83d\\udca3'}").text()).isEqualTo("💣");
        assertThat(Bodies.read("{\"text\": \"💣\"}".getBytes(UTF_16), Body.class)
                        .text())
                .isEqualTo("💣");
    }

    /** An overlong question mark, an encoded surrogate, and Latin-1. */
    @ParameterizedTest
    @ValueSource(strings = {"\u00C0\u00BF", "\u00ED\u00A0\u0080", "caf\u00E9"})
    void bytesThatAreNotUtf8AreRefused(String bytes) {
        assertThatThrownBy(() -> Bodies.read(("{\"text\": \"" + bytes + "\"}").getBytes(ISO_8859_1), Body.class))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("not valid UTF-8");
    }

    private static Body read(String singleQuoted) {
        return Bodies.read(singleQuoted.replace('\'', '"').getBytes(UTF_8), Body.class);
    }
}

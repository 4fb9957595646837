package io.gridplay.http.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.JsonDeserializer;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the numbers, booleans and strings of a request, where Jackson's own reading would guess. */
final class Scalars {
    private Scalars() {}

    static SimpleModule module() {
        return new SimpleModule()
                .addDeserializer(Integer.class, new WholeNumber())
                .addDeserializer(Boolean.class, new TrueOrFalse())
                .addDeserializer(String.class, new Text());
    }

    /** A string holds a lone surrogate. As UTF-8, for a hash or the database, that would turn into a question mark. */
    static final class HalfCharacter extends JsonMappingException {
        private static final long serialVersionUID = 1L;

        HalfCharacter(JsonParser parser) {
            super(parser, "Lone surrogate");
        }
    }

    /** Takes 4, 4.0 and "4". Jackson would also take 4.5, or else refuse 4.0. */
    private static final class WholeNumber extends JsonDeserializer<Integer> {
        private static final Pattern WHOLE = Pattern.compile("\\s*([+-]?\\d{1,9})(?:\\.0+)?\\s*");

        @Override
        public Integer deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (parser.hasToken(JsonToken.VALUE_NUMBER_INT) && parser.getTextLength() <= 9) {
                return parser.getIntValue();
            }
            Matcher whole = WHOLE.matcher(parser.getText());
            return whole.matches()
                    ? Integer.valueOf(whole.group(1))
                    : context.reportInputMismatch(Integer.class, "Not whole");
        }
    }

    /** Takes true and "True". Jackson would also take "null", "" and control characters. */
    private static final class TrueOrFalse extends JsonDeserializer<Boolean> {
        private static final Pattern WORD = Pattern.compile("\\s*+(true|false)\\s*+", Pattern.CASE_INSENSITIVE);

        @Override
        public Boolean deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            Matcher word = WORD.matcher(parser.getText());
            return word.matches()
                    ? Boolean.valueOf(word.group(1))
                    : context.reportInputMismatch(Boolean.class, "Not a boolean");
        }
    }

    /** Jackson also calls this for each string inside a member of no fixed type. */
    private static final class Text extends JsonDeserializer<String> {
        @Override
        public String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            if (!parser.hasToken(JsonToken.VALUE_STRING)) {
                return context.reportInputMismatch(String.class, "Not a string");
            }
            String text = parser.getText();
            if (text.codePoints().anyMatch(point -> Character.getType(point) == Character.SURROGATE)) {
                throw new HalfCharacter(parser);
            }
            return text;
        }
    }
}

package io.gridplay.http.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamReadException;
import com.fasterxml.jackson.core.json.UTF8StreamJsonParser;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.gridplay.engine.Refusal;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads request bodies. It takes what can mean only one thing, and names the member at fault in everything else. */
public final class Bodies {
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .addModule(Scalars.module())
            .build();

    private Bodies() {}

    /** No body reads as an object with no members. */
    public static <T> T read(byte[] body, Class<T> type) {
        try (JsonParser parser = MAPPER.createParser(body)) {
            if (parser instanceof UTF8StreamJsonParser) {
                // Jackson takes overlong sequences, which would give one text many spellings.
                UTF_8.newDecoder().decode(ByteBuffer.wrap(body));
            }
            JsonToken first = parser.nextToken();
            if (first == null) {
                return MAPPER.convertValue(Map.of(), type);
            }
            if (first != JsonToken.START_OBJECT) {
                throw Refusal.invalid("The body must be a JSON object, in curly braces.");
            }
            T value = MAPPER.readValue(parser, type);
            if (parser.nextToken() != null) {
                throw Refusal.invalid("The body goes on after its closing brace. Send one JSON object.");
            }
            return value;
        } catch (IOException failure) {
            throw explain(failure);
        }
    }

    private static Refusal explain(IOException failure) {
        if (failure instanceof CharacterCodingException) {
            return Refusal.invalid("The body is not valid UTF-8. Save it in that encoding.");
        }
        if (failure instanceof Scalars.HalfCharacter half) {
            return Refusal.invalid(pathOf(half), "holds half of a surrogate pair, which is no character");
        }
        if (failure instanceof UnrecognizedPropertyException unknown) {
            List<String> known = Stream.ofNullable(unknown.getKnownPropertyIds())
                    .flatMap(Collection::stream)
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            return Refusal.invalid(
                    pathOf(unknown),
                    known.isEmpty()
                            ? "is unknown; this call takes no members"
                            : "is unknown; the members are " + String.join(", ", known));
        }
        if (failure instanceof MismatchedInputException mismatch) {
            return Refusal.invalid(pathOf(mismatch), "must be " + describe(mismatch.getTargetType()));
        }
        if (failure instanceof JsonMappingException && failure.getCause() instanceof IOException cause) {
            return explain(cause);
        }
        if (failure instanceof StreamReadException broken
                && broken.getOriginalMessage().startsWith("Duplicate field")) {
            return Refusal.invalid(
                    Fields.shorten(broken.getProcessor().getParsingContext().getCurrentName()),
                    "is repeated; give it once");
        }
        if (failure instanceof JsonProcessingException broken && broken.getLocation() != null) {
            JsonLocation at = broken.getLocation();
            // The parser's own message may quote the body, and goes on to advise on its settings.
            String cause = broken.getOriginalMessage().split(": | \\(start marker", 2)[0];
            return Refusal.invalid(
                    "The body is not valid JSON at line %s, column %s: %s. Names and text need straight double quotes, in UTF-8."
                            .formatted(at.getLineNr(), at.getColumnNr(), Fields.shorten(cause)));
        }
        return Refusal.invalid(
                "The body is not readable JSON: it is nested too deeply, holds an overlong name or number, or is not UTF-8.");
    }

    private static String pathOf(JsonMappingException failure) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : failure.getPath()) {
            if (step.getFieldName() == null) {
                path.append('[').append(step.getIndex()).append(']');
            } else {
                path.append(path.isEmpty() ? "" : ".").append(Fields.shorten(step.getFieldName()));
            }
        }
        return path.toString();
    }

    private static String describe(@Nullable Class<?> type) {
        if (type == Integer.class) {
            return "a whole number of at most nine digits";
        }
        if (type == Boolean.class) {
            return "true or false";
        }
        if (type == String.class) {
            return "a string";
        }
        return type != null && Collection.class.isAssignableFrom(type) ? "an array" : "an object";
    }
}

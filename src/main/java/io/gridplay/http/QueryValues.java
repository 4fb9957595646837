package io.gridplay.http;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.ext.ParamConverter;
import jakarta.ws.rs.ext.ParamConverterProvider;
import jakarta.ws.rs.ext.Provider;
import java.lang.annotation.Annotation;
import java.lang.reflect.Type;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the query values of typed resources. JAX-RS would answer a bad one with a 404 that names nothing. */
@Provider
public class QueryValues implements ParamConverterProvider {
    @Override
    public <T> @Nullable ParamConverter<T> getConverter(Class<T> type, Type generic, Annotation[] annotations) {
        return Stream.of(annotations)
                .filter(QueryParam.class::isInstance)
                .map(annotation -> new Converter<>(type, ((QueryParam) annotation).value()))
                .findFirst()
                .orElse(null);
    }

    private record Converter<T>(Class<T> type, String name) implements ParamConverter<T> {
        /** An empty value counts as none, as forms send them. */
        @Override
        @SuppressWarnings("unchecked") // read gives a T, boxed
        public @Nullable T fromString(@Nullable String text) {
            return text == null || text.isBlank() ? null : (T) read(text.strip());
        }

        @Override
        public String toString(T value) {
            return value.toString();
        }

        private Object read(String text) {
            if (type == Boolean.class || type == boolean.class) {
                return Fields.oneOf(text, List.of("true", "false"), name).equals("true");
            }
            if (type == Integer.class || type == int.class) {
                return Query.wholeNumber(text, 0, name);
            }
            if (type == UUID.class) {
                return Ids.parse(text).orElseThrow(() -> refusal("an id", text));
            }
            if (type == LocalDate.class) {
                return date(text);
            }
            return text;
        }

        private LocalDate date(String text) {
            try {
                return LocalDate.parse(text);
            } catch (DateTimeParseException malformed) {
                throw refusal("a date such as 2027-01-31", text);
            }
        }

        private Refusal refusal(String expected, String text) {
            return Refusal.invalid(name, "must be " + expected + ", not \"" + Fields.shorten(text) + "\"");
        }
    }
}

package io.gridplay.http;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.PageSize;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The values after a path's question mark. An empty value counts as none, as forms send them. */
public final class Query {
    private static final Pattern NUMBER = Pattern.compile("\\d+");

    private final RoutingContext http;

    Query(RoutingContext http) {
        this.http = http;
    }

    /** A value may repeat, or list several with commas. */
    public List<String> all(String name) {
        return http.queryParam(name).stream()
                .flatMap(value -> Stream.of(value.split(",", -1)))
                .map(String::strip)
                .filter(value -> !value.isEmpty())
                .distinct()
                .toList();
    }

    /** With commas, spaces and empty values left as they are. */
    public List<String> verbatim(String name) {
        return http.queryParam(name);
    }

    /** A number too large for an int counts as the largest. */
    @Nullable
    Integer number(String name, int least) {
        String text = single(name);
        return text == null ? null : wholeNumber(text, least, name);
    }

    static int wholeNumber(String text, int least, String name) {
        int value = NUMBER.matcher(text).matches() ? (int) Double.parseDouble(text) : -1;
        if (value < least) {
            throw Refusal.invalid(
                    name, "must be a whole number of at least " + least + ", not \"" + Fields.shorten(text) + "\"");
        }
        return value;
    }

    public int limit(PageSize size) {
        return Math.min(requireNonNullElse(number("limit", 1), size.usual()), size.most());
    }

    public long @Nullable [] cursor(String list, int count) {
        String text = single("cursor");
        return text == null ? null : Cursor.decode(text, list, count);
    }

    /** False unless given. */
    boolean isTrue(String name) {
        String text = single(name);
        return text != null
                && Fields.oneOf(text, List.of("true", "false"), name).equals("true");
    }

    @Nullable
    String single(String name) {
        List<String> values = all(name);
        if (values.size() > 1) {
            throw Refusal.invalid(name, "takes one value, not " + values.size());
        }
        return values.isEmpty() ? null : values.get(0);
    }
}

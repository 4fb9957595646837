package io.gridplay.http.json;

import io.gridplay.engine.Names;
import io.gridplay.engine.Refusal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Checks single values of a request. */
public final class Fields {
    private static final int LONGEST_QUOTE = 64;

    private Fields() {}

    public static <T> T required(@Nullable T value, String field) {
        if (value == null) {
            throw Refusal.invalid(field, "is required");
        }
        return value;
    }

    public static int within(int value, int least, int most, String field) {
        if (value < least || value > most) {
            throw Refusal.invalid(field, "must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** One of some names, in any letter case. */
    public static String oneOf(String text, List<String> names, String field) {
        for (String name : names) {
            if (name.equalsIgnoreCase(text.strip())) {
                return name;
            }
        }
        throw Refusal.invalid(field, "must be one of " + String.join(", ", names) + ", not \"" + shorten(text) + "\"");
    }

    public static <E extends Enum<E>> E choice(String text, E[] choices, String field) {
        List<String> names = Names.ofAll(choices);
        return choices[names.indexOf(oneOf(text, names, field))];
    }

    public static <E extends Enum<E>> E choice(@Nullable String text, E[] choices, E otherwise, String field) {
        return text == null ? otherwise : choice(text, choices, field);
    }

    /** Keeps a refusal short when it quotes the request. */
    public static String shorten(String text) {
        return text.codePointCount(0, text.length()) <= LONGEST_QUOTE
                ? text
                : text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…";
    }
}

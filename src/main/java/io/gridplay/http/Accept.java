package io.gridplay.http;

import io.gridplay.engine.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Chooses a reply's media type by the Accept header (RFC 9110, section 12.5.1). */
final class Accept {
    static final String JSON = "application/json";
    static final String TEXT = "text/plain";
    static final String EVENTS = "text/event-stream";

    private static final Pattern WEIGHT = Pattern.compile(";\\s*q=(\\d?\\.?\\d+)");

    private Accept() {}

    /** The first of those that the client likes best. */
    static String choose(@Nullable String header, String... offered) {
        if (header == null || header.isBlank() || header.equals("*/*") || header.equals(offered[0])) {
            return offered[0];
        }
        // Generated Java clients send only the first JSON type that the contract has for a call: for a picture, a
        // refusal's.
        if (header.equals("application/problem+json")) {
            return offered[0];
        }
        List<String> ranges = List.of(header.toLowerCase(Locale.ROOT).split(",", -1));
        String best = null;
        double bestWeight = 0;
        for (String type : offered) {
            double weight = weightOf(type, ranges);
            if (weight > bestWeight) {
                best = type;
                bestWeight = weight;
            }
        }
        if (best == null) {
            throw new Refusal(
                    Refusal.Ground.NOT_ACCEPTABLE,
                    "not-acceptable",
                    "This call answers with " + String.join(" or ", offered)
                            + ". Allow that in Accept, or leave the header out.");
        }
        return best;
    }

    /** A media type or range without its parameters. */
    static String essence(String value) {
        return value.split(";", 2)[0].strip().toLowerCase(Locale.ROOT);
    }

    /** The most specific range that matches decides. */
    private static double weightOf(String type, List<String> ranges) {
        for (String match : List.of(type, type.substring(0, type.indexOf('/')) + "/*", "*/*")) {
            for (String range : ranges) {
                if (essence(range).equals(match)) {
                    Matcher weight = WEIGHT.matcher(range);
                    return weight.find() ? Double.parseDouble(weight.group(1)) : 1;
                }
            }
        }
        return 0;
    }
}

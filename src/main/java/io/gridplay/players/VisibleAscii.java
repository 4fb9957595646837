package io.gridplay.players;

import io.gridplay.engine.Refusal;
import java.util.List;

/** The characters from ! to ~, of which keys, external ids and groups are made: any header carries them unchanged. */
public final class VisibleAscii {
    private VisibleAscii() {}

    /** The one value of a header or a query name. The refusal does not quote it, since it may be an external id. */
    public static String single(List<String> values, int longest, String field) {
        if (values.size() != 1 || !matches(values.get(0), 1, longest)) {
            throw Refusal.invalid(field, "must be sent once, with 1 to " + longest + " characters from ! to ~");
        }
        return values.get(0);
    }

    static boolean matches(String text, int shortest, int longest) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < '!' || text.charAt(i) > '~') {
                return false;
            }
        }
        return text.length() >= shortest && text.length() <= longest;
    }
}

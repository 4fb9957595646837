package io.gridplay.players;

import io.gridplay.engine.Refusal;
import java.text.Normalizer;
import java.util.regex.Pattern;

/** What a player may be called: any script, but nothing that is invisible or rearranges the text around it. */
public final class PlayerName {
    private static final int LONGEST = 32;

    private static final Pattern PADDING = Pattern.compile(
            "^[\\p{IsWhite_Space}\\uFEFF]++|(?<![\\p{IsWhite_Space}\\uFEFF])[\\p{IsWhite_Space}\\uFEFF]++\\z");
    private static final Pattern FORBIDDEN =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202A-\\u202E\\u2066-\\u2069]");

    /** Spaces, format characters, lone marks, and the letters and symbols that draw nothing. */
    private static final Pattern INVISIBLE = Pattern.compile(
            "[\\p{Z}\\p{Cf}\\p{M}\\u115F\\u1160\\u3164\\uFFA0\\u2800\\u2065\\uFFF0-\\uFFF8\\x{E0000}-\\x{E0FFF}\\p{IsNoncharacter_Code_Point}]*+");

    private PlayerName() {}

    public static String clean(String typed) {
        String trimmed = PADDING.matcher(typed).replaceAll("");
        // Normalising a long run of marks takes quadratic time, and no character takes the place of more than a few.
        String name = trimmed.length() > 8 * LONGEST ? trimmed : Normalizer.normalize(trimmed, Normalizer.Form.NFC);
        int length = name.codePointCount(0, name.length());
        if (length < 1 || length > LONGEST) {
            throw Refusal.invalid("name", "must have 1 to " + LONGEST + " characters, not " + length);
        }
        if (FORBIDDEN.matcher(name).find()) {
            throw Refusal.invalid("name", "must not hold line breaks, or control or direction-override characters");
        }
        if (INVISIBLE.matcher(name).matches()) {
            throw Refusal.invalid("name", "must hold something visible");
        }
        return name;
    }
}

package io.gridplay.tictactoe.api;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.http.json.Fields;
import io.gridplay.tictactoe.rules.Variant;
import org.jspecify.annotations.Nullable;

/** Reads the members that name a board, which creates, seeks, ratings and the analysis share. */
final class Variants {
    static final String ROWS = "The board's height.";
    static final String COLS = "The board's width.";
    static final String WIN_LENGTH =
            "Marks in a row that win, up to the longer side. By default the shorter side, at most 5.";
    static final String EXACT = "Only a run of exactly `winLength` wins, as in standard gomoku.";

    private Variants() {}

    static Variant read(
            @Nullable Integer rows, @Nullable Integer cols, @Nullable Integer winLength, @Nullable Boolean exact) {
        int height = side(rows, "rows");
        int width = side(cols, "cols");
        int length = winLength == null
                ? Variant.defaultWinLength(height, width)
                : Fields.within(winLength, Variant.MIN_SIDE, Math.max(height, width), "winLength");
        return new Variant(height, width, length, Boolean.TRUE.equals(exact));
    }

    private static int side(@Nullable Integer given, String field) {
        return Fields.within(requireNonNullElse(given, Variant.MIN_SIDE), Variant.MIN_SIDE, Variant.MAX_SIDE, field);
    }
}

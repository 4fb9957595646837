package io.gridplay.http.paste;

import static java.lang.Integer.parseInt;

import io.gridplay.engine.Refusal;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the rows in a text, between its blank lines, code fences, size line and status lines. */
final class BoardText {
    record Size(int cols, int rows, int mines) {}

    /** Enough for the largest board with a ruled line under each row. */
    private static final int MOST_LINES = 1000;

    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[X×](\\d{1,9})[X×](\\d{1,9})");
    private static final Pattern FENCE = Pattern.compile("\\s*+(?:`{3,}+|~{3,}+)(.*+)");

    /** The lines under Gridplay's text board. */
    private static final Pattern STATUS = Pattern.compile("\\s*+(?:[A-Z]++: |[A-Z].*, VERSION \\d)");

    /** Some {@code .mine} files go on to name their program and its seed. */
    private static final Pattern CREDITS = Pattern.compile("^GAME CREATED BY .*+\\R?+.*+", Pattern.MULTILINE);

    /** A line drawn between rows, such as {@code ---+---+---} or Markdown's {@code |---|---|}. */
    private static final Pattern RULE = Pattern.compile("\\s*+[-+=][-+=\\s]*+|(?=.*--)[-+:|\\s]++");

    private final Notation notation;
    private final List<String> lines;
    private int first;
    private int end;
    private @Nullable Size size;

    BoardText(String text, Notation notation) {
        this.notation = notation;
        // Web pages keep spaces from collapsing by making them no-break spaces.
        String plain = Notation.inCapitals(text).replace("\uFEFF", "").replace('\u00A0', ' ');
        lines = withoutFences(CREDITS.matcher(plain).replaceFirst(""));
        end = lines.size();
        while (end > 0
                && (lines.get(end - 1).isBlank()
                        || STATUS.matcher(lines.get(end - 1)).lookingAt())) {
            end--;
        }
        skipBlankLines();
        Matcher sizeLine = SIZE.matcher(first < end ? lines.get(first).strip() : "");
        if (notation.hasMines() && sizeLine.matches() && !isRow(sizeLine)) {
            size = new Size(parseInt(sizeLine.group(1)), parseInt(sizeLine.group(2)), parseInt(sizeLine.group(3)));
            first++;
            skipBlankLines();
        }
    }

    @Nullable
    Size size() {
        return size;
    }

    /** Each row's cells as they are written. */
    List<List<String>> cells() {
        List<String> rows = lines.subList(first, end);
        if (rows.stream().anyMatch(row -> row.contains("|"))) {
            List<String> unruled =
                    rows.stream().filter(row -> !RULE.matcher(row).matches()).toList();
            return new Separators(unruled, notation).splitAtBars();
        }
        if (rows.stream().anyMatch(row -> row.contains(","))) {
            return new Separators(rows, notation).splitAt(",");
        }
        if (isTabbed(rows)) {
            return new Separators(withBlankRowsOfTabs(), notation).splitAt("\t");
        }
        return new Spaces(rows, notation)
                .split(first > 0 ? lines.get(first - 1) : "", end < lines.size() ? lines.get(end) : "");
    }

    private void skipBlankLines() {
        while (first < end && lines.get(first).isBlank()) {
            first++;
        }
    }

    /** Chats let the first and the last row share a line with the fence. */
    private List<String> withoutFences(String text) {
        List<String> all = text.lines().limit(MOST_LINES + 1).toList();
        if (all.size() > MOST_LINES) {
            throw Refusal.invalid(
                    notation.field(),
                    "must have at most " + notation.mostSide() + " rows, and has over " + MOST_LINES + " lines");
        }
        int opening = 0;
        while (opening < all.size() && all.get(opening).isBlank()) {
            opening++;
        }
        Matcher fence = FENCE.matcher(opening < all.size() ? all.get(opening) : "");
        if (!fence.matches()) {
            return all;
        }
        String rest = fence.group(1);
        boolean namesLanguage = rest.strip().matches("[A-Z]++") && !notation.isRunOfCells(rest.strip());
        String inside = (namesLanguage ? "" : rest) + "\n" + String.join("\n", all.subList(opening + 1, all.size()));
        return inside.replaceFirst("(?<![`~])[`~]{3,}+\\s*+\\z", "").lines().toList();
    }

    /** {@code 1X2X1} is also a row of a lost game, if it is as long as the next and a corner can show its first digit. */
    private boolean isRow(Matcher sizeLine) {
        String line = sizeLine.group();
        String next = first + 1 < end ? lines.get(first + 1).strip() : line;
        if (line.charAt(0) > '3' || next.length() != line.length() || !notation.isRunOfCells(line + next)) {
            return false;
        }
        return parseInt(sizeLine.group(1)) != line.length()
                || lines.subList(first, end).stream()
                        .flatMapToInt(String::chars)
                        .allMatch(cell -> notation.symbols().indexOf(cell) >= 0);
    }

    /** Tabs that only surround a row are indentation, unless it is a lone mark among blank cells. */
    private boolean isTabbed(List<String> rows) {
        return rows.stream()
                .anyMatch(row -> row.strip().contains("\t")
                        || (notation.takesBlankCells() && row.strip().length() == 1 && row.contains("\t")));
    }

    /** A spreadsheet copies a row of blank cells as tabs alone. */
    private List<String> withBlankRowsOfTabs() {
        String blankRow = lines.get(first).replaceAll("[^\t]", "");
        int from = first;
        int to = end;
        while (from > 0 && lines.get(from - 1).replace(" ", "").equals(blankRow)) {
            from--;
        }
        while (to < lines.size() && lines.get(to).replace(" ", "").equals(blankRow)) {
            to++;
        }
        return lines.subList(from, to);
    }
}

package io.gridplay.http.paste;

import io.gridplay.engine.Refusal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Splits rows whose cells touch or are set apart by spaces. It refuses a space that may be meant as a cell. */
final class Spaces {
    private static final Pattern WORD = Pattern.compile("\\S++");

    private final List<String> lines;
    private final Notation notation;

    Spaces(List<String> lines, Notation notation) {
        this.lines = lines;
        this.notation = notation;
    }

    /** {@code above} and {@code below} are the lines around the rows. */
    List<List<String>> split(String above, String below) {
        boolean numbered = lines.size() > 1 && isColumnNumbers(words(lines.get(0)), words(lines.get(1)));
        notation.checkRowCount(lines.size() - (numbered ? 1 : 0));
        if (numbered) {
            return IntStream.range(1, lines.size())
                    .mapToObj(line -> withoutNumber(words(lines.get(line)), line - 1))
                    .toList();
        }
        return lines.stream().anyMatch(line -> line.strip().contains(" ")) ? apart() : touching(above, below);
    }

    /** Gridplay's text board starts with 0, 1, 2 and so on. Its rows have one word more, so this is not one of them. */
    private static boolean isColumnNumbers(List<String> top, List<String> next) {
        return next.size() == top.size() + 1
                && next.get(0).equals("0")
                && IntStream.range(0, top.size()).allMatch(col -> top.get(col).equals(Integer.toString(col)));
    }

    private List<String> withoutNumber(List<String> words, int row) {
        if (words.isEmpty() || !words.get(0).equals(Integer.toString(row))) {
            throw notation.refusal(
                    row, 0, "no row number " + row, "under column numbers, each row starts with its own");
        }
        return words.subList(1, words.size());
    }

    private List<List<String>> touching(String above, String below) {
        List<List<String>> rows = lines.stream()
                .map(line -> line.strip()
                        .codePoints()
                        .limit(notation.mostSide() + 1L)
                        .mapToObj(Character::toString)
                        .toList())
                .toList();
        checkIndentation();
        if (notation.isCell("-1")
                && lines.stream().allMatch(line -> line.strip().equals("-1"))) {
            throw notation.refusal(0, 0, "\"-1\"", "it may be one cell or two. Write a hidden cell as .");
        }
        int length = lines.get(0).length();
        if (lines.stream().allMatch(line -> line.length() == length) && notation.mayUseBlanks(rows)) {
            if (lines.stream().allMatch(line -> line.endsWith(" "))) {
                throw notation.unclearSpace(0, rows.get(0).size());
            }
            String blankRow = " ".repeat(length);
            if (above.equals(blankRow) || below.equals(blankRow)) {
                throw notation.unclearSpace(above.equals(blankRow) ? 0 : rows.size(), 0);
            }
        }
        return rows;
    }

    private List<List<String>> apart() {
        List<List<String>> rows = lines.stream().map(this::words).toList();
        boolean someTouch = rows.stream()
                .flatMap(List::stream)
                .anyMatch(word -> !notation.isCell(word) && notation.isRunOfCells(word));
        if (someTouch || rows.get(0).size() < notation.leastSide()) {
            throw firstInnerSpace();
        }
        // Columns that hold -1 are padded to line up.
        boolean padded = rows.stream().flatMap(List::stream).anyMatch(cell -> cell.length() > 1);
        boolean ragged = rows.stream().anyMatch(row -> row.size() != rows.get(0).size());
        if (!padded && (ragged || notation.mayUseBlanks(rows))) {
            checkIndentation();
            checkEvenGaps();
        }
        return rows;
    }

    private void checkIndentation() {
        int shared = lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(Spaces::indentOf)
                .min()
                .orElse(0);
        for (int row = 0; row < lines.size(); row++) {
            if (indentOf(lines.get(row)) > shared) {
                throw notation.unclearSpace(row, 0);
            }
        }
    }

    private void checkEvenGaps() {
        int gap = 0;
        for (int row = 0; row < lines.size(); row++) {
            List<MatchResult> cells = matches(lines.get(row));
            for (int col = 1; col < cells.size(); col++) {
                int width = cells.get(col).start() - cells.get(col - 1).end();
                if (gap != 0 && width != gap) {
                    throw notation.unclearSpace(row, col);
                }
                gap = width;
            }
        }
    }

    private Refusal firstInnerSpace() {
        int row = 0;
        while (!lines.get(row).strip().contains(" ")) {
            row++;
        }
        return notation.unclearSpace(row, lines.get(row).strip().indexOf(' '));
    }

    private static int indentOf(String line) {
        return line.length() - line.stripLeading().length();
    }

    private List<String> words(String line) {
        return matches(line).stream().map(MatchResult::group).toList();
    }

    /** Two more than a row may hold: enough for its number, and to see that it is too long. */
    private List<MatchResult> matches(String line) {
        return WORD.matcher(line).results().limit(notation.mostSide() + 2L).toList();
    }
}

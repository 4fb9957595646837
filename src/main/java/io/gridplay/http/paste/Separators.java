package io.gridplay.http.paste;

import java.util.List;
import java.util.regex.Pattern;

/** Splits rows at commas, tabs or bars. The hard part is a blank at the edge of every row: a cell, or only a border? */
final class Separators {
    private final List<String> lines;
    private final Notation notation;

    Separators(List<String> lines, Notation notation) {
        notation.checkRowCount(lines.size());
        this.lines = lines;
        this.notation = notation;
    }

    List<List<String>> splitAt(String separator) {
        List<List<String>> rows = fields(separator);
        if (blanksAreCells(rows)) {
            if (rows.get(0).size() == rows.size() + 1 && lines.stream().allMatch(line -> line.endsWith(separator))) {
                throw notation.refusal(
                        0,
                        rows.size(),
                        "a blank",
                        "it may be an empty column, or a square board's rows may end with a separator. Write empty cells as .");
            }
            return rows;
        }
        boolean keepEdges = notation.mayUseBlanks(rows);
        while (isBlankEdge(rows, true) && (separator.equals("\t") || !keepEdges)) {
            rows = trim(rows, true, false);
        }
        return trim(rows, false, !keepEdges && isBlankEdge(rows, false));
    }

    List<List<String>> splitAtBars() {
        List<List<String>> rows = fields("|");
        boolean left = isBlankEdge(rows, true);
        boolean right = isBlankEdge(rows, false);
        if (!blanksAreCells(rows)) {
            boolean border = (left && right) || !notation.mayUseBlanks(rows);
            return trim(rows, border && left, border && right);
        }
        // A blank cell at the edge is as wide as those inside, or lacks only its outer padding.
        int width = rows.stream()
                .flatMap(row -> inner(row).stream())
                .mapToInt(String::length)
                .min()
                .orElse(1);
        List<String> top = rows.get(0);
        int leftWidth = top.get(0).length();
        boolean narrowLeft = left && 2 * leftWidth < width;
        boolean narrowRight = right && 2 * top.get(top.size() - 1).length() < width;
        if (narrowRight && (narrowLeft || (left && leftWidth > width))) {
            return trim(rows, true, true);
        }
        if (narrowLeft || narrowRight || (left && right && width == 0)) {
            throw notation.refusal(
                    0,
                    narrowLeft ? 0 : top.size() - 1,
                    "a blank",
                    "the bar beside it may be a border, or set off an empty column. Write empty cells as .");
        }
        return rows;
    }

    /** A row that is far too long keeps its rest in one last field. */
    private List<List<String>> fields(String separator) {
        Pattern pattern = Pattern.compile(separator, Pattern.LITERAL);
        return lines.stream()
                .map(line -> List.of(pattern.split(line, 2 * notation.mostSide())))
                .toList();
    }

    private boolean blanksAreCells(List<List<String>> rows) {
        return notation.takesBlankCells()
                && (notation.mayUseBlanks(rows)
                        || rows.stream()
                                .flatMap(row -> inner(row).stream().dropWhile(String::isEmpty))
                                .anyMatch(String::isBlank));
    }

    private static List<String> inner(List<String> row) {
        return row.size() < 2 ? List.of() : row.subList(1, row.size() - 1);
    }

    private static boolean isBlankEdge(List<List<String>> rows, boolean left) {
        return rows.stream()
                .allMatch(row ->
                        row.size() > 1 && row.get(left ? 0 : row.size() - 1).isBlank());
    }

    private static List<List<String>> trim(List<List<String>> rows, boolean left, boolean right) {
        return rows.stream()
                .map(row -> row.subList(left ? 1 : 0, row.size() - (right ? 1 : 0)))
                .toList();
    }
}

package io.gridplay.http.paste;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A board from a request. Reading takes time in proportion to its size, and refuses what could be two boards.
 *
 * @param rows the clean rows, one character a cell
 * @param mines the number that its size line gives, if it has one
 */
public record PastedBoard(List<String> rows, @Nullable Integer mines) {

    /** {@code json} is the member as Jackson reads any value: a string, a list of strings, or a list of lists. */
    public static PastedBoard read(@Nullable Object json, Notation notation) {
        Object given = Fields.required(json, notation.field());
        if (given instanceof List<?> rows && !rows.isEmpty() && rows.get(0) instanceof List) {
            return new PastedBoard(clean(cellsOfArrays(rows, notation), notation), null);
        }
        BoardText text = new BoardText(textOf(given, notation), notation);
        List<String> rows = clean(text.cells(), notation);
        BoardText.Size size = text.size();
        if (size == null) {
            return new PastedBoard(rows, null);
        }
        int cols = rows.get(0).length();
        if (size.cols() != cols || size.rows() != rows.size()) {
            throw Refusal.invalid(
                    notation.field(),
                    "has " + cols + " columns and " + rows.size() + " rows, but its first line says " + size.cols()
                            + " columns and " + size.rows() + " rows");
        }
        return new PastedBoard(rows, size.mines());
    }

    private static String textOf(Object given, Notation notation) {
        if (given instanceof String text) {
            return text;
        }
        if (!(given instanceof List<?> lines)) {
            throw Refusal.invalid(notation.field(), "must be an array of rows, or one string with line breaks");
        }
        StringBuilder text = new StringBuilder();
        for (int row = 0; row < lines.size(); row++) {
            if (!(lines.get(row) instanceof String line)) {
                throw Refusal.invalid(notation.field() + "[" + row + "]", "must be a string of cells");
            }
            text.append(line).append(line.endsWith("\n") ? "" : "\n");
        }
        return text.toString();
    }

    private static List<List<String>> cellsOfArrays(List<?> rows, Notation notation) {
        notation.checkRowCount(rows.size());
        List<List<String>> board = new ArrayList<>();
        for (Object row : rows) {
            if (!(row instanceof List<?> cells)) {
                throw Refusal.invalid(
                        notation.field() + "[" + board.size() + "]", "must be an array of cells like the first row");
            }
            board.add(cells.stream()
                    .limit(notation.mostSide() + 1L)
                    .map(PastedBoard::cellOf)
                    .toList());
        }
        return board;
    }

    private static String cellOf(@Nullable Object json) {
        if (json == null) {
            return Notation.NULL;
        }
        if (json instanceof Double number && number == number.intValue()) {
            return Integer.toString(number.intValue());
        }
        return json instanceof List || json instanceof Map ? "…" : Notation.inCapitals(json.toString());
    }

    private static List<String> clean(List<List<String>> board, Notation notation) {
        List<String> rows = new ArrayList<>();
        for (List<String> cells : board) {
            StringBuilder row = new StringBuilder();
            for (String cell : cells) {
                row.append(symbolOf(cell.strip(), rows.size(), row.length(), notation));
            }
            checkLength(row.length(), rows, notation);
            rows.add(row.toString());
        }
        return rows;
    }

    private static String symbolOf(String cell, int row, int col, Notation notation) {
        if (notation.isCell(cell)) {
            return notation.isSymbol(cell) ? cell : ".";
        }
        String found = cell.isEmpty() ? "a blank" : '"' + Fields.shorten(cell) + '"';
        String cause = notation.ambiguous().get(cell);
        throw notation.refusal(
                row,
                col,
                cell.equals(Notation.NULL) ? "null" : found,
                (cause == null ? "a" : cause + ". A") + " cell is one of " + notation.symbols());
    }

    private static void checkLength(int length, List<String> above, Notation notation) {
        String path = notation.field() + "[" + above.size() + "]";
        if (length > notation.mostSide() || (above.isEmpty() && length < notation.leastSide())) {
            throw Refusal.invalid(
                    path,
                    "must have " + notation.leastSide() + " to " + notation.mostSide() + " cells, not "
                            + (length > notation.mostSide() ? "more" : length));
        }
        if (!above.isEmpty() && length != above.get(0).length()) {
            throw Refusal.invalid(
                    path, "must have " + above.get(0).length() + " cells like the first row, not " + length);
        }
    }
}

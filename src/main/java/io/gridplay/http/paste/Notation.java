package io.gridplay.http.paste;

import io.gridplay.engine.Refusal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * How one kind of board may be written. Letters are capitals here, and are read in any case.
 *
 * @param field the request's member that holds the board
 * @param symbols the cells of a clean board
 * @param dotAliases other ways to write the cell {@code .}; {@code ""} among them lets a cell be left blank
 * @param blankMayMean the symbols for which some people leave a blank
 * @param ambiguous why a character is refused that has two meanings elsewhere
 * @param hasMines whether a size line such as {@code 30x16x99} may come first
 */
public record Notation(
        String field,
        int leastSide,
        int mostSide,
        String symbols,
        Set<String> dotAliases,
        String blankMayMean,
        Map<String, String> ambiguous,
        boolean hasMines) {

    /** Stands for JSON's null among the cells of a row. */
    public static final String NULL = "NULL";

    /** Ends the description of a board in the contract, whose schema gives the clean form alone. */
    public static final String OTHER_FORMS =
            " Pasted forms are read too, such as one string with line breaks, or cells set apart by spaces or commas.";

    /** One character at a time: {@link String#toUpperCase} takes quadratic time on a run of letters like ß. */
    static String inCapitals(String text) {
        StringBuilder capitals = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char next = text.charAt(i);
            if (next < 128) {
                capitals.append(Character.toUpperCase(next));
            } else {
                capitals.append(String.valueOf(next).toUpperCase(Locale.ROOT));
            }
        }
        return capitals.toString();
    }

    boolean isSymbol(String cell) {
        return cell.length() == 1 && symbols.contains(cell);
    }

    boolean isCell(String cell) {
        return isSymbol(cell) || dotAliases.contains(cell);
    }

    boolean isRunOfCells(String text) {
        return text.chars().mapToObj(Character::toString).allMatch(this::isCell);
    }

    boolean takesBlankCells() {
        return dotAliases.contains("");
    }

    /** A board that writes out every symbol for which a blank could stand does not use blanks as cells. */
    boolean mayUseBlanks(List<List<String>> rows) {
        return blankMayMean
                .chars()
                .mapToObj(Character::toString)
                .anyMatch(symbol -> rows.stream()
                        .flatMap(List::stream)
                        .map(String::strip)
                        .noneMatch(cell -> cell.equals(symbol)
                                || (symbol.equals(".") && !cell.isEmpty() && dotAliases.contains(cell))));
    }

    Refusal refusal(int row, int col, String found, String cause) {
        return Refusal.invalid(
                field + "[" + row + "]", "has " + found + " at row " + row + ", column " + col + ": " + cause);
    }

    Refusal unclearSpace(int row, int col) {
        return refusal(row, col, "a space", "it may be a cell or a gap. Write every cell as one of " + symbols);
    }

    void checkRowCount(int count) {
        if (count < leastSide || count > mostSide) {
            throw Refusal.invalid(field, "must have " + leastSide + " to " + mostSide + " rows, not " + count);
        }
    }
}

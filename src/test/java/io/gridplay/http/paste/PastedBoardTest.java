package io.gridplay.http.paste;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.api.MinesweeperNotation;
import io.gridplay.tictactoe.api.TicTacToePosition;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables, a slash ends a line. */
class PastedBoardTest {
    private static final Map<String, Notation> NOTATIONS = Map.of(
            "board",
            MinesweeperNotation.BOARD,
            "layout",
            MinesweeperNotation.LAYOUT,
            "marks",
            TicTacToePosition.NOTATION);

    private final Random random = new Random(16);

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            board;  "4x3x2/hMmh/1221/0000/Game created by a program/Seed = 7"; ..../1221/0000
            board;  "5x2x1/HHHHH/11100";                  ...../11100
            board;  "3x2x1/H H H/1 1 0";                  .../110
            board;  "1x2x1/.....";                        1X2X1/.....
            board;  "1x2x1";                              1X2X1
            board;  "-1 -1  1/ 1  2 -1";                  ..1/12.
            board;  "-1-1/1111";                          .1.1/1111
            board;  "0 1 2/0 1 .";                        012/01.
            board;  "01. /01. ";                          01./01.
            board;  "0,1,#,/0,1,#,";                      01./01.
            board;  "```hh/11```";                        ../11
            board;  "\u00A0 1\u00A0.";                    1.
            layout; "|*|1|/|1|1|";                        *1/11
            marks;  " X | O |   /---+---+---/   | X |   /---+---+---/   |   | O "; XO./.X./..O
            marks;  "X|O| /-----/ |X| /-----/ | |O";      XO./.X./..O
            marks;  "| X | O |   |/|---|---|---|/|   | X |   |/|   |   | O |"; XO./.X./..O
            marks;  " | | | | / | |X| | / | | | | ";      ...../..X../.....
            marks;  "-|-|-/-|X|-/-|-|-";                  .../.X./...
            marks;  "\\t\\t/X\\t\\tO/\\t\\t";                .../X.O/...
            marks;  "X O X/X O O/O X X";                  XOX/XOO/OXX
            marks;  "XO. /.X./..O";                       XO./.X./..O
            """)
    void reads(String notation, String text, String clean) {
        assertThat(read(notation, text).rows()).containsExactly(clean.split("/", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '"', textBlock = """
            marks;  "X0./.../...";              at row 0, column 1: it may be the letter O
            marks;  "XO / X /  O";              a space at row 1, column 0: it may be a cell or a gap
            marks;  "X O/O X/X O";              a space at row 0, column 1
            marks;  "XOX/O O/XOX";              a space at row 1, column 1
            marks;  "X O   X/O X   O/X O   X";  a space at row 0, column 2
            marks;  "XOX /OXO /OXO ";           a space at row 0, column 3
            marks;  "XOX/OXO/OXO/   ";          a space at row 3, column 0
            marks;  " | |X| |/ | | | |/ | | | |"; a blank at row 0, column 4: the bar beside it may be a border
            marks;  "||X||/||||/||||";          the bar beside it may be a border
            marks;  "X,O,,/,X,,/,,O,";          a blank at row 0, column 3: it may be an empty column
            layout; "*./.x";                    at row 1, column 1: some programs write that for a mine
            layout; "*M";                       at row 0, column 1: some programs
            layout; "#*";                       at row 0, column 0: some programs
            layout; "*H";                       at row 0, column 1: a cell is one of
            board;  "..1 /..1 ";                a space at row 0, column 3
            board;  "#,1,/#,1,";                a blank at row 0, column 2: it may be a hidden cell or a 0
            board;  "-1/-1";                    it may be one cell or two
            board;  "..//..";                   board[1] must have 2 cells like the first row, not 0
            board;  "3x4x2/HHHH/1221/0000";     has 4 columns and 3 rows, but its first line says 3 columns and 4 rows
            board;  "  0 1/0 . ./2 . .";        no row number 1
            """)
    void refuses(String notation, String text, String cause) {
        assertThatThrownBy(() -> read(notation, text))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"board", "layout", "marks"})
    void aRandomBoardInARandomFormReadsBack(String name) {
        Notation notation = NOTATIONS.get(name);
        for (int round = 0; round < 3000; round++) {
            int cols = 3 + random.nextInt(12);
            List<String> board = IntStream.range(0, 3 + random.nextInt(12))
                    .mapToObj(row -> randomText(notation.symbols() + "..", cols))
                    .toList();
            Object written = random.nextInt(6) == 0 ? asArrays(board, notation) : asText(board, notation);

            assertThat(PastedBoard.read(written, notation).rows())
                    .as("%s", written)
                    .isEqualTo(board);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"board", "layout", "marks"})
    void anyTextGivesACleanBoardOrARefusal(String name) {
        Notation notation = NOTATIONS.get(name);
        String noise = ".XO01*H-_ \t,|\n\r`x+:ß\u2003";
        int boards = 0;
        for (int round = 0; round < 20_000; round++) {
            List<String> board = List.of(randomText(notation.symbols(), 3), "...", "...");
            StringBuilder text = new StringBuilder(
                    round % 2 == 0 ? randomText(noise, random.nextInt(12)) : String.join("\n", lines(board, notation)));
            for (int edits = random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length() + 1);
                text.replace(at, at + random.nextInt(3), randomText(noise, random.nextInt(3)));
            }
            try {
                List<String> rows = PastedBoard.read(text.toString(), notation).rows();
                assertThat(PastedBoard.read(rows, notation).rows())
                        .as("%s", text)
                        .isEqualTo(rows);
                boards++;
            } catch (Refusal refusal) {
                assertThat(refusal.detail()).startsWith(notation.field());
            }
        }
        assertThat(boards).isBetween(1000, 19_000);
    }

    /** In quadratic time, each of these would take minutes. */
    @ParameterizedTest
    @ValueSource(
            strings = {".", ". ", ".\n", ",", "|", "\t", ".\t", "`", "``` ", "-", "ß", "a, version ", "id: \n", " "})
    void aMebibyteOfOneThingIsRefused(String unit) {
        for (Notation notation : NOTATIONS.values()) {
            for (String start : List.of("", "```\n", "|\n|\n")) {
                String text = start + unit.repeat((1 << 20) / unit.length()) + "z";

                assertThatThrownBy(() -> PastedBoard.read(text, notation)).isInstanceOf(Refusal.class);
            }
        }
    }

    @Test
    void theLargestBoardReadsAndOneMoreColumnDoesNot() {
        for (String gap : List.of("", " ", ",")) {
            assertThat(read("board", (("." + gap).repeat(255) + "./").repeat(256))
                            .rows())
                    .hasSize(256)
                    .containsOnly(".".repeat(256));
            assertThatThrownBy(() -> read("board", ("." + gap).repeat(256) + "."))
                    .hasMessageContaining("1 to 256 cells");
        }
    }

    private static PastedBoard read(String notation, String text) {
        return PastedBoard.read(text.replace('/', '\n').replace("\\t", "\t"), NOTATIONS.get(notation));
    }

    private List<List<Object>> asArrays(List<String> board, Notation notation) {
        String dot = anyDot(notation, true);
        return board.stream()
                .map(row -> row.chars()
                        .mapToObj(cell -> cell == '.' ? dot : Character.toString(cell))
                        .map(cell -> cell.matches("-?\\d") ? Integer.valueOf(cell) : (Object) cell)
                        .map(cell -> cell.equals(Notation.NULL) ? null : cell)
                        .toList())
                .toList();
    }

    private Object asText(List<String> board, Notation notation) {
        List<String> lines = lines(board, notation);
        return random.nextBoolean() ? lines : String.join(pick("\n", "\r\n"), lines) + pick("", "\n");
    }

    private List<String> lines(List<String> board, Notation notation) {
        String gap = pick("", " ", "  ", "\t", ",", ", ", "|", " | ");
        boolean numbered = gap.equals(" ") && random.nextBoolean();
        String dot = anyDot(notation, !gap.isEmpty());
        String written = dot.isEmpty() ? gap.isBlank() && !gap.equals("\t") ? "." : " " : dot;
        String border = gap.contains("|") && random.nextBoolean() ? gap : "";
        int cols = board.get(0).length();
        List<String> lines = new ArrayList<>();
        if (notation.hasMines() && random.nextBoolean()) {
            lines.add(cols + "x" + board.size() + "x" + random.nextInt(10));
        }
        if (numbered) {
            lines.add(IntStream.range(0, cols).mapToObj(col -> " " + col).collect(Collectors.joining()));
        }
        for (int row = 0; row < board.size(); row++) {
            String cells = board.get(row)
                    .chars()
                    .mapToObj(cell -> cell == '.' ? written : Character.toString(cell))
                    .collect(Collectors.joining(gap, border.stripLeading(), border.stripTrailing()));
            lines.add((numbered ? row + "  " : "") + (random.nextBoolean() ? cells : cells.toLowerCase(Locale.ROOT)));
        }
        if (numbered) {
            lines.addAll(List.of("", "won by X, version 5", "id: 7"));
        }
        String indent = pick("", "    ");
        lines.replaceAll(line -> indent + line);
        if (random.nextBoolean()) {
            lines.add(0, pick("```", "```text", "~~~"));
            lines.add(lines.get(0).substring(0, 3));
        }
        if (random.nextBoolean()) {
            lines.add(0, "");
            lines.add("");
        }
        return lines;
    }

    private String anyDot(Notation notation, boolean standsAlone) {
        List<String> dots = new ArrayList<>(List.of("."));
        notation.dotAliases().stream()
                .filter(alias -> standsAlone || alias.length() == 1)
                .sorted()
                .forEach(dots::add);
        return pick(dots.toArray(String[]::new));
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }

    private String randomText(String characters, int length) {
        return random.ints(length, 0, characters.length())
                .mapToObj(at -> characters.substring(at, at + 1))
                .collect(Collectors.joining());
    }
}

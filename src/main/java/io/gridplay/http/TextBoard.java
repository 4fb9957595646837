package io.gridplay.http;

import io.gridplay.http.json.Snapshot;
import io.gridplay.http.json.Viewer;
import io.gridplay.store.Envelope;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A snapshot for a terminal. */
final class TextBoard {
    private TextBoard() {}

    static String draw(Snapshot snapshot, Envelope game, Viewer viewer) {
        List<String> board = snapshot.board();
        int cols = board.get(0).length();
        int margin = digits(board.size() - 1);
        int cellWidth = digits(cols - 1) + 1;
        StringBuilder text = new StringBuilder(" ".repeat(margin + 1));
        for (int col = 0; col < cols; col++) {
            alignRight(text, col, cellWidth);
        }
        String gap = " ".repeat(cellWidth - 1);
        for (int row = 0; row < board.size(); row++) {
            alignRight(text.append('\n'), row, margin).append(' ');
            for (int col = 0; col < cols; col++) {
                text.append(gap).append(board.get(row).charAt(col));
            }
        }
        text.append("\n\n")
                .append(snapshot.statusLine())
                .append(", version ")
                .append(game.version())
                .append('\n');
        line(text, "id", game.id());
        line(text, "token", viewer.newToken());
        line(text, "invite", viewer.invite());
        line(text, "nextGameId", game.nextGameId());
        return text.toString();
    }

    private static int digits(int number) {
        return Integer.toString(number).length();
    }

    private static StringBuilder alignRight(StringBuilder text, int number, int width) {
        return text.append(" ".repeat(width - digits(number))).append(number);
    }

    private static void line(StringBuilder text, String name, @Nullable Object value) {
        if (value != null) {
            text.append(name).append(": ").append(value).append('\n');
        }
    }
}

package io.gridplay.store;

import io.gridplay.db.BatchStatement;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Whether a game was still at the rev that a read or a write expected.
 *
 * @param current if it was not, the game as it is; null if it has been deleted
 */
public record RevCheck(boolean held, @Nullable GameRow current) {
    private static final RevCheck HELD = new RevCheck(true, null);

    /** Runs a statement that gives a row only for each check that failed, with its place in the batch. */
    static List<RevCheck> ofAll(Connection connection, BatchStatement statement, int count) throws SQLException {
        List<RevCheck> checks = new ArrayList<>(Collections.nCopies(count, HELD));
        statement.run(
                connection,
                row -> checks.set(row.getInt("place") - 1, new RevCheck(false, GameColumns.readIfFound(row))));
        return checks;
    }
}

package io.gridplay.db;

import java.sql.SQLException;

/** PostgreSQL is well, and refused a statement. That is a fault of ours, which trying again would not mend. */
final class RejectedStatement extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RejectedStatement(SQLException cause) {
        super("PostgreSQL refused a statement (SQLSTATE " + cause.getSQLState() + ")", cause);
    }
}

package io.gridplay.db.embedded;

/** Ends the start with a message for the operator, which a stack trace would only bury. */
final class StartFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    StartFailure(String message) {
        super(message, null, false, false);
    }
}

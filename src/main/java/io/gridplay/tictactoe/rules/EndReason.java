package io.gridplay.tictactoe.rules;

/** Why a game ended. Stored by position: add at the end only. */
public enum EndReason {
    LINE,
    FULL,
    RESIGNED,
    TIMEOUT,
    AGREED,
    ABORTED
}

package io.gridplay.tictactoe;

/** What a player does about a draw or an undo. */
public enum OfferAction {
    OFFER,
    ACCEPT,
    /** Also withdraws one's own offer. */
    DECLINE
}

package io.gridplay.minesweeper.api;

/** Descriptions that a request and a reply share. */
final class Docs {
    static final String PRESET =
            "`beginner` 9×9 with 10 mines, `intermediate` 16×16/40, `advanced` 22×22/99, `expert` 16×30/99,"
                    + " or `casual` 12×12/16 with `cascade: orthogonal` and `winByFlags`.";
    static final String FIRST_CLICK =
            "`opening`: the first reveal is a zero. `safe`: it is no mine. `any`: it can lose.";
    static final String NO_GUESS = "The board can be cleared from the first reveal by logic alone.";
    static final String CASCADE =
            "A flood spreads through zeros that touch by a side or a corner (`all`), or by a side only.";
    static final String WIN_BY_FLAGS = "After the first reveal, flags on exactly the mines also win.";
    static final String SHARED =
            "Up to 100 players join with the creator's `invite` and play on the one board. The game is unranked.";
    static final String NAME = "1 to 32 characters of any script after trimming and NFC, with something visible"
            + " and no control or direction-override characters.";
    static final String RACE =
            "Every clock starts at `opensAt`, at most 100 take part, and the results show those still playing.";
    static final String SEALED = "403 `sealed`: somebody else's attempt at a challenge that has not closed.";
    static final String MARK =
            "`toggle` takes a flag off and makes anything else one; `cycle` goes none, flag, question, none.";

    private Docs() {}
}

package io.gridplay.minesweeper.rules;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * One action that changed a game.
 *
 * @param mark for a flag, the mark as it ended up
 * @param laid for the reveal that laid the mines, where they went
 * @param unranks whether it left a full but wrong set of flags in a ranked game
 */
public record Fact(Type type, int cell, Mark mark, @Nullable BitSet laid, boolean unranks) {
    public static final Fact HINT = new Fact(Type.HINT, 0, Mark.NONE, null);
    public static final Fact RESIGN = new Fact(Type.RESIGN, 0, Mark.NONE, null);
    public static final Fact JOIN = new Fact(Type.JOIN, 0, Mark.NONE, null);
    public static final Fact TIMEOUT = new Fact(Type.TIMEOUT, 0, Mark.NONE, null);

    /** Stored by position, in three bits: add at the end only. */
    public enum Type {
        REVEAL,
        FLAG,
        CHORD,
        HINT,
        RESIGN,
        JOIN,
        TIMEOUT;

        public boolean hasCell() {
            return this == REVEAL || this == FLAG || this == CHORD;
        }
    }

    public Fact(Type type, int cell, Mark mark, @Nullable BitSet laid) {
        this(type, cell, mark, laid, false);
    }

    public static Fact reveal(int cell) {
        return new Fact(Type.REVEAL, cell, Mark.NONE, null);
    }

    Fact unranking() {
        return new Fact(type, cell, mark, laid, true);
    }
}

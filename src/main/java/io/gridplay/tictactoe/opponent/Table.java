package io.gridplay.tictactoe.opponent;

/** A transposition table: what was last stored for a key, unless another key has taken its slot. */
final class Table {
    /** No stored entry may have this value. */
    static final int ABSENT = 0;

    /** Each key is followed by its entry, so that they load together. */
    private final long[] slots;

    /** Takes 16 bytes a slot, and has no more slots than a position with so few free cells can use. */
    Table(int freeCells, int maxBits) {
        slots = new long[2 << Math.min(freeCells, maxBits)];
    }

    int get(long key) {
        int slot = slot(key);
        return slots[slot] == key ? (int) slots[slot + 1] : ABSENT;
    }

    void put(long key, int entry) {
        int slot = slot(key);
        slots[slot] = key;
        slots[slot + 1] = entry;
    }

    private int slot(long key) {
        return (int) key & (slots.length - 2);
    }
}

package io.gridplay.minesweeper.rules;

import io.gridplay.engine.Codec;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Minesweeper as bytes, in formats 1 and 2. A set of cells is its length in bytes, then one bit a cell. */
public final class StoredForm implements Codec<State, Fact> {
    static final byte FORMAT_1 = 1;
    static final byte FORMAT_2 = 2;

    @Override
    public byte[] encodeState(State state) {
        return StoredState.encode(state);
    }

    @Override
    public State decodeState(byte[] bytes) {
        return bytes[0] == FORMAT_1
                ? StoredState.decode(Codec.open(bytes, FORMAT_1), FORMAT_1)
                : StoredState.decode(Codec.open(bytes, FORMAT_2), FORMAT_2);
    }

    @Override
    public byte[] encodeFacts(List<Fact> facts) {
        return StoredFacts.encode(facts);
    }

    @Override
    public List<Fact> decodeFacts(byte[] bytes) {
        return bytes[0] == FORMAT_1
                ? StoredFacts.decode(Codec.open(bytes, FORMAT_1), StoredFacts::takeFormat1)
                : StoredFacts.decode(Codec.open(bytes, FORMAT_2), StoredFacts::takeFormat2);
    }

    static byte[] bytes(@Nullable BitSet cells) {
        return cells == null ? new byte[0] : cells.toByteArray();
    }

    static void putSet(ByteBuffer out, byte[] set) {
        out.putChar((char) set.length).put(set);
    }

    static BitSet takeSet(ByteBuffer in) {
        return BitSet.valueOf(take(in, in.getChar()));
    }

    static byte[] take(ByteBuffer in, int length) {
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }
}

package io.gridplay.minesweeper.rules;

import io.gridplay.engine.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Facts as bytes. In format 2 a fact is one byte of type, mark and switches, then its cell if it has one, then the
 * mines if it laid them.
 */
final class StoredFacts {
    private static final Fact.Type[] TYPES = Fact.Type.values();
    private static final Mark[] MARKS = Mark.values();

    private static final int TYPE_MASK = 0b111;
    private static final int MARK_SHIFT = 3;
    private static final int MARK_MASK = 0b11;
    private static final int LAYS = 1 << 5;
    private static final int UNRANKS = 1 << 6;

    private StoredFacts() {}

    static byte[] encode(List<Fact> facts) {
        int size = 1;
        for (Fact fact : facts) {
            size += fact.type().hasCell() ? 1 + Character.BYTES : 1;
            size += fact.laid() == null ? 0 : Character.BYTES + StoredForm.bytes(fact.laid()).length;
        }
        ByteBuffer out = ByteBuffer.allocate(size).put(StoredForm.FORMAT_2);
        for (Fact fact : facts) {
            out.put((byte) (fact.type().ordinal()
                    | (fact.mark().ordinal() << MARK_SHIFT)
                    | (fact.laid() == null ? 0 : LAYS)
                    | (fact.unranks() ? UNRANKS : 0)));
            if (fact.type().hasCell()) {
                out.putChar((char) fact.cell());
            }
            if (fact.laid() != null) {
                StoredForm.putSet(out, StoredForm.bytes(fact.laid()));
            }
        }
        return out.array();
    }

    static List<Fact> decode(ByteBuffer in, Function<ByteBuffer, Fact> takeOne) {
        List<Fact> facts = new ArrayList<>();
        while (in.hasRemaining()) {
            facts.add(takeOne.apply(in));
        }
        return facts;
    }

    static Fact takeFormat2(ByteBuffer in) {
        int head = in.get();
        Fact.Type type = TYPES[head & TYPE_MASK];
        return new Fact(
                type,
                type.hasCell() ? in.getChar() : 0,
                MARKS[(head >> MARK_SHIFT) & MARK_MASK],
                (head & LAYS) == 0 ? null : StoredForm.takeSet(in),
                (head & UNRANKS) != 0);
    }

    static Fact takeFormat1(ByteBuffer in) {
        Fact.Type type = Codec.required(in, TYPES);
        int cell = in.getChar();
        Mark mark = Codec.required(in, MARKS);
        BitSet laid = StoredForm.takeSet(in);
        return new Fact(type, cell, mark, laid.isEmpty() ? null : laid);
    }
}

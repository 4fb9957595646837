package io.gridplay.tictactoe.rules;

import io.gridplay.engine.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tic-tac-toe's states and facts as bytes.
 *
 * <p>A state is a header, in format 2 an extension, and then its moves in order, two bytes each. It is written in
 * format 1 whenever that can hold it, because the stored keys of creates are hashes of these bytes.
 *
 * <p>A fact in format 2 is one byte for its type, its side and the top two bits of its cell; then, if its type has
 * them, the rest of its cell and its time.
 */
public final class StoredForm implements Codec<State, Fact> {
    private static final byte FORMAT_1 = 1;
    private static final byte FORMAT_2 = 2;
    private static final int MOST_BYTES_BEFORE_MOVES = 80;
    private static final int MOST_BYTES_A_MOVE = 7;
    private static final int MOST_BYTES_A_FACT = 12;

    /** A level is stored by its position here: add at the end only. */
    private static final Level[] LEVELS = {Level.EASY, Level.MEDIUM, Level.HARD, Level.FAIR, Level.TOUGH};

    private static final Side[] SIDES = Side.values();
    private static final Fact.Type[] TYPES = Fact.Type.values();

    /** What a state holds beyond format 1. The header has the standing offer of an undo, and the loser. */
    private record Extension(
            boolean exact,
            int undoBarred,
            Offer drawOffer,
            @Nullable EndReason endReason,
            Settings.@Nullable Seek seek,
            @Nullable TimeControl control,
            @Nullable Clock clock) {
        static final Extension NONE = new Extension(false, 0, Offer.NONE, null, null, null, null);

        static Extension of(State state) {
            Settings settings = state.settings();
            Ending ending = state.ending();
            return new Extension(
                    settings.exact(),
                    state.undoOffer().barred(),
                    state.drawOffer(),
                    ending == null || ending.reason() == EndReason.RESIGNED ? null : ending.reason(),
                    settings.seek(),
                    settings.clock(),
                    state.clock());
        }
    }

    @Override
    public byte[] encodeState(State state) {
        Settings settings = state.settings();
        Extension extension = Extension.of(state);
        boolean extended = !extension.equals(Extension.NONE);
        Ending ending = state.ending();
        ByteBuffer out = ByteBuffer.allocate(MOST_BYTES_BEFORE_MOVES + MOST_BYTES_A_MOVE * state.moveCount())
                .put(extended ? FORMAT_2 : FORMAT_1)
                .put((byte) settings.rows())
                .put((byte) settings.cols())
                .put((byte) settings.winLength())
                .put(Codec.toByte(settings.first()))
                .put(Codec.toByte(settings.opponent()))
                .put(Codec.toByte(settings.playAs()))
                .put((byte) (Arrays.asList(LEVELS).indexOf(settings.level()) + 1))
                .putChar((char) state.mostMoves())
                .put(toByte(state.isSeatFree()))
                .put(Codec.toByte(state.undoOffer().by()))
                .put(Codec.toByte(ending == null ? null : ending.loser()));
        if (extended) {
            putExtension(out, extension);
        }
        for (int i = 0; i < state.moveCount(); i++) {
            out.putChar((char) state.move(i));
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    @Override
    public State decodeState(byte[] bytes) {
        ByteBuffer in = open(bytes);
        int rows = in.get();
        int cols = in.get();
        int winLength = in.get();
        Side first = Codec.required(in, SIDES);
        Opponent opponent = Codec.required(in, Opponent.values());
        Side playAs = Codec.optional(in, SIDES);
        Level level = Codec.optional(in, LEVELS);
        int mostMoves = in.getChar();
        boolean seatFree = in.get() == 1;
        Side undoOfferedBy = Codec.optional(in, SIDES);
        Side loser = Codec.optional(in, SIDES);
        Extension more = bytes[0] == FORMAT_1 ? Extension.NONE : getExtension(in);
        int[] cells = new int[in.remaining() / Character.BYTES];
        Arrays.setAll(cells, i -> in.getChar());

        Variant variant = new Variant(rows, cols, winLength, more.exact());
        Settings settings = new Settings(variant, first, opponent, playAs, level, more.control(), more.seek());
        EndReason reason = more.endReason() == null && loser != null ? EndReason.RESIGNED : more.endReason();
        return new State(
                settings,
                new Moves(settings, cells, mostMoves),
                seatFree,
                new Offer(undoOfferedBy, more.undoBarred()),
                more.drawOffer(),
                more.clock(),
                reason == null ? null : new Ending(reason, loser));
    }

    private static void putExtension(ByteBuffer out, Extension extension) {
        out.put(toByte(extension.exact()))
                .put((byte) extension.undoBarred())
                .put(Codec.toByte(extension.drawOffer().by()))
                .put((byte) extension.drawOffer().barred())
                .put(Codec.toByte(extension.endReason()));
        Settings.Seek seek = extension.seek();
        out.put(toByte(seek != null));
        if (seek != null) {
            out.put(toByte(seek.rated())).putChar((char) seek.waitSeconds());
        }
        TimeControl control = extension.control();
        Clock clock = extension.clock();
        out.put(toByte(control != null));
        if (control != null && clock != null) {
            putVarint(out, control.seconds());
            putVarint(out, control.incrementSeconds());
            out.put(toByte(control.perMove()));
            putVarint(out, clock.x());
            putVarint(out, clock.o());
            putVarint(out, clock.since());
            putVarint(out, clock.topUps().size());
            clock.topUps().forEach(topUp -> putVarint(out, topUp));
        }
    }

    private static Extension getExtension(ByteBuffer in) {
        boolean exact = in.get() == 1;
        int undoBarred = in.get();
        Offer drawOffer = new Offer(Codec.optional(in, SIDES), in.get());
        EndReason endReason = Codec.optional(in, EndReason.values());
        Settings.Seek seek = in.get() == 1 ? new Settings.Seek(in.get() == 1, in.getChar()) : null;
        TimeControl control =
                in.get() == 1 ? new TimeControl((int) getVarint(in), (int) getVarint(in), in.get() == 1) : null;
        Clock clock = control == null ? null : new Clock(getVarint(in), getVarint(in), getVarint(in), getTopUps(in));
        return new Extension(exact, undoBarred, drawOffer, endReason, seek, control, clock);
    }

    private static List<Integer> getTopUps(ByteBuffer in) {
        long count = getVarint(in);
        return Stream.generate(() -> (int) getVarint(in)).limit(count).toList();
    }

    @Override
    public byte[] encodeFacts(List<Fact> facts) {
        ByteBuffer out =
                ByteBuffer.allocate(1 + MOST_BYTES_A_FACT * facts.size()).put(FORMAT_2);
        for (Fact fact : facts) {
            out.put((byte) (Codec.toByte(fact.type()) << 4 | Codec.toByte(fact.side()) << 2 | fact.cell() >> 8));
            if (fact.type().hasCell()) {
                out.put((byte) fact.cell());
            }
            if (fact.type().isTimed()) {
                putVarint(out, fact.millis());
            }
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    @Override
    public List<Fact> decodeFacts(byte[] bytes) {
        ByteBuffer in = open(bytes);
        List<Fact> facts = new ArrayList<>();
        while (in.hasRemaining()) {
            facts.add(
                    bytes[0] == FORMAT_1
                            ? new Fact(Codec.required(in, TYPES), Codec.required(in, SIDES), in.getChar(), 0)
                            : getFact(in));
        }
        return facts;
    }

    private static Fact getFact(ByteBuffer in) {
        int head = Byte.toUnsignedInt(in.get());
        Fact.Type type = TYPES[(head >> 4) - 1];
        int side = (head >> 2) & 3;
        int cell = type.hasCell() ? ((head & 3) << 8) | Byte.toUnsignedInt(in.get()) : 0;
        return new Fact(type, side == 0 ? null : SIDES[side - 1], cell, type.isTimed() ? getVarint(in) : 0);
    }

    private static ByteBuffer open(byte[] bytes) {
        return Codec.open(bytes, bytes[0] == FORMAT_1 ? FORMAT_1 : FORMAT_2);
    }

    private static byte toByte(boolean value) {
        return (byte) (value ? 1 : 0);
    }

    /** Seven bits to a byte, lowest first; the top bit says that more follow. */
    private static void putVarint(ByteBuffer out, long value) {
        long rest = value;
        for (; (rest >>> 7) != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    private static long getVarint(ByteBuffer in) {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = in.get();
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return value;
            }
        }
    }
}

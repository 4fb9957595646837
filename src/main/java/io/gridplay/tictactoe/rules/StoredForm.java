package io.gridplay.tictactoe.rules;

import io.gridplay.engine.Codec;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Tic-tac-toe's states and facts as bytes. A state ends with its moves in order, two bytes each. */
public final class StoredForm implements Codec<State, Fact> {
    private static final byte FORMAT = 1;
    private static final int HEADER_BYTES = 13;
    private static final int FACT_BYTES = 4;

    /** A level is stored by its position here: add at the end only. */
    private static final Level[] LEVELS = {Level.EASY, Level.MEDIUM, Level.HARD, Level.FAIR, Level.TOUGH};

    @Override
    public byte[] encodeState(State state) {
        Settings settings = state.settings();
        ByteBuffer out = ByteBuffer.allocate(HEADER_BYTES + Character.BYTES * state.moveCount())
                .put(FORMAT)
                .put((byte) settings.rows())
                .put((byte) settings.cols())
                .put((byte) settings.winLength())
                .put(Codec.toByte(settings.first()))
                .put(Codec.toByte(settings.opponent()))
                .put(Codec.toByte(settings.playAs()))
                .put((byte) (Arrays.asList(LEVELS).indexOf(settings.level()) + 1))
                .putChar((char) state.mostMoves())
                .put((byte) (state.status() == Status.WAITING ? 1 : 0))
                .put(Codec.toByte(state.undoOfferedBy()))
                .put(Codec.toByte(state.resigned()));
        for (int i = 0; i < state.moveCount(); i++) {
            out.putChar((char) state.move(i));
        }
        return out.array();
    }

    @Override
    public State decodeState(byte[] bytes) {
        ByteBuffer in = Codec.open(bytes, FORMAT);
        Settings settings = new Settings(
                in.get(),
                in.get(),
                in.get(),
                Codec.required(in, Side.values()),
                Codec.required(in, Opponent.values()),
                Codec.optional(in, Side.values()),
                Codec.optional(in, LEVELS));
        int mostMoves = in.getChar();
        boolean waiting = in.get() == 1;
        Side undoOfferedBy = Codec.optional(in, Side.values());
        Side resigned = Codec.optional(in, Side.values());
        int[] moves = new int[in.remaining() / Character.BYTES];
        Arrays.setAll(moves, i -> in.getChar());
        return new State(settings, moves, mostMoves, waiting, undoOfferedBy, resigned);
    }

    @Override
    public byte[] encodeFacts(List<Fact> facts) {
        ByteBuffer out = ByteBuffer.allocate(1 + FACT_BYTES * facts.size()).put(FORMAT);
        for (Fact fact : facts) {
            out.put(Codec.toByte(fact.type())).put(Codec.toByte(fact.side())).putChar((char) fact.cell());
        }
        return out.array();
    }

    @Override
    public List<Fact> decodeFacts(byte[] bytes) {
        ByteBuffer in = Codec.open(bytes, FORMAT);
        List<Fact> facts = new ArrayList<>();
        while (in.hasRemaining()) {
            facts.add(
                    new Fact(Codec.required(in, Fact.Type.values()), Codec.required(in, Side.values()), in.getChar()));
        }
        return facts;
    }
}

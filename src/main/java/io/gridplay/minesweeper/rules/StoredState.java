package io.gridplay.minesweeper.rules;

import static io.gridplay.minesweeper.rules.StoredForm.FORMAT_1;
import static io.gridplay.minesweeper.rules.StoredForm.FORMAT_2;
import static io.gridplay.minesweeper.rules.StoredForm.bytes;
import static io.gridplay.minesweeper.rules.StoredForm.takeSet;

import io.gridplay.engine.Codec;
import io.gridplay.engine.KeyedRandom;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A state as bytes. Format 2 is format 1 followed by an {@link Extension}. */
final class StoredState {
    private static final int HEADER_BYTES = 20;

    private static final int NO_GUESS = 1;
    private static final int WIN_BY_FLAGS = 2;
    private static final int GIVEN_LAYOUT = 4;
    private static final int RANKED = 8;
    private static final int SEEDED = 16;
    private static final int SHARED = 32;
    private static final int TIMED_OUT = 64;

    /** A byte of switches, the seats, and then only the parts that the state has. */
    private record Extension(
            int seats,
            Hints hints,
            @Nullable Attempt attempt,
            @Nullable Stats stats) {
        private static final int MAX_BYTES = 22;

        private static final int HINTED = 1;
        private static final int POSITION_HINTED = 2;
        private static final int ATTEMPT = 4;
        private static final int STATS = 8;

        void put(ByteBuffer out) {
            int switches = (hints.count() > 0 ? HINTED : 0)
                    | (hints.coverPosition() ? POSITION_HINTED : 0)
                    | (attempt != null ? ATTEMPT : 0)
                    | (stats != null ? STATS : 0);
            out.put((byte) switches).put((byte) seats);
            if (hints.count() > 0) {
                out.putInt(hints.count());
            }
            if (attempt != null) {
                out.putChar((char) attempt.start()).putLong(attempt.deadline().toEpochMilli());
            }
            if (stats != null) {
                out.putChar((char) stats.bbbv()).putChar((char) stats.solvedBbbv());
                out.putChar((char) stats.openings());
            }
        }

        static Extension take(ByteBuffer in) {
            int switches = in.get();
            return new Extension(
                    in.get(),
                    has(switches, HINTED) ? new Hints(in.getInt(), has(switches, POSITION_HINTED)) : Hints.NONE,
                    has(switches, ATTEMPT) ? new Attempt(in.getChar(), Instant.ofEpochMilli(in.getLong())) : null,
                    has(switches, STATS) ? new Stats(in.getChar(), in.getChar(), in.getChar()) : null);
        }
    }

    private StoredState() {}

    static byte[] encode(State state) {
        Settings settings = state.settings();
        byte[] seed = state.seed() == null ? new byte[0] : state.seed();
        byte[][] sets = {
            bytes(state.field() == null ? null : state.field().mines()),
            bytes(state.open()),
            bytes(state.flags()),
            bytes(state.questions())
        };
        int switches = (settings.noGuess() ? NO_GUESS : 0)
                | (settings.winByFlags() ? WIN_BY_FLAGS : 0)
                | (state.givenLayout() ? GIVEN_LAYOUT : 0)
                | (state.ranked() ? RANKED : 0)
                | (seed.length > 0 ? SEEDED : 0)
                | (settings.shared() ? SHARED : 0)
                | (state.timedOut() ? TIMED_OUT : 0);
        int room = HEADER_BYTES + seed.length + Extension.MAX_BYTES;
        for (byte[] set : sets) {
            room += Character.BYTES + set.length;
        }
        byte format = isFreshSoloGame(state) ? FORMAT_1 : FORMAT_2;
        ByteBuffer out = ByteBuffer.allocate(room)
                .put(format)
                .put((byte) switches)
                .put(Codec.toByte(settings.preset()))
                .putChar((char) settings.grid().rows())
                .putChar((char) settings.grid().cols())
                .putChar((char) settings.mines())
                .put(Codec.toByte(settings.firstClick()))
                .put(Codec.toByte(settings.cascade()))
                .put(Codec.toByte(state.status()))
                .putInt(state.moves())
                .putInt(state.clicks())
                .put(seed);
        for (byte[] set : sets) {
            StoredForm.putSet(out, set);
        }
        if (format == FORMAT_2) {
            new Extension(state.seats(), state.hints(), state.attempt(), state.stats()).put(out);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    /** Stored create keys hold a hash of such a state's bytes, so it stays in format 1. */
    private static boolean isFreshSoloGame(State state) {
        return state.status() == Status.READY
                && state.clicks() == 0
                && state.hints().count() == 0
                && state.attempt() == null
                && !state.settings().shared();
    }

    static State decode(ByteBuffer in, byte format) {
        int switches = in.get();
        Settings settings = new Settings(
                Codec.optional(in, Preset.values()),
                new Grid(in.getChar(), in.getChar()),
                in.getChar(),
                Codec.required(in, FirstClick.values()),
                has(switches, NO_GUESS),
                Codec.required(in, Cascade.values()),
                has(switches, WIN_BY_FLAGS),
                has(switches, SHARED));
        Status status = Codec.required(in, Status.values());
        int moves = in.getInt();
        int clicks = in.getInt();
        byte[] seed = has(switches, SEEDED) ? StoredForm.take(in, KeyedRandom.KEY_BYTES) : null;
        BitSet mines = takeSet(in);
        Minefield field = mines.isEmpty() ? null : new Minefield(settings.grid(), mines);
        BitSet open = takeSet(in);
        BitSet flags = takeSet(in);
        BitSet questions = takeSet(in);
        Extension extension = format == FORMAT_2
                ? Extension.take(in)
                : new Extension(
                        1,
                        hintsInFormat1(settings, switches, status == Status.WON && moves == 1),
                        null,
                        status.isOver() && field != null ? Stats.of(field, open) : null);
        return new State(
                settings,
                seed,
                has(switches, GIVEN_LAYOUT),
                extension.attempt(),
                field,
                status,
                has(switches, TIMED_OUT),
                has(switches, RANKED),
                extension.seats(),
                moves,
                clicks,
                extension.hints(),
                extension.stats(),
                open,
                flags,
                questions);
    }

    /** Format 1 logged only the hint that unranked a game, so there was one if nothing else explains the lost rank. */
    private static Hints hintsInFormat1(Settings settings, int switches, boolean wonAtOnce) {
        boolean hinted =
                settings.isPresetWithOwnRules() && !has(switches, RANKED | SEEDED | GIVEN_LAYOUT) && !wonAtOnce;
        return hinted ? new Hints(1, false) : Hints.NONE;
    }

    private static boolean has(int switches, int any) {
        return (switches & any) != 0;
    }
}

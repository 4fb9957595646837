package io.gridplay.store;

import io.gridplay.engine.Seat;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * A run of log entries as bytes, some seven for a move. Each entry is a header with its seat and which parts follow, the
 * milliseconds since the entry before it, and those parts. Versions are not stored: they are counted back from the last.
 */
public final class LogFormat {
    private static final int HAS_FACTS = 1;
    private static final int HAS_KEY = 2;
    private static final int HAS_REPLY_VERSION = 4;
    private static final int SEAT_SHIFT = 3;

    /** What an entry takes at most, without its facts. */
    private static final int MOST_OVERHEAD = 48;

    private LogFormat() {}

    /** {@code lastAt} is the time of the run's last entry, if it has any. */
    public static byte[] append(byte[] run, Instant lastAt, LogEntry entry) {
        byte[] facts = entry.facts();
        RequestKey key = entry.key();
        ByteBuffer out = ByteBuffer.allocate(run.length + MOST_OVERHEAD + (facts == null ? 0 : facts.length))
                .put(run);
        putNumber(
                out,
                (entry.by() == null ? 0 : entry.by().number() + 1) << SEAT_SHIFT
                        | (facts == null ? 0 : HAS_FACTS)
                        | (key == null ? 0 : HAS_KEY)
                        | (entry.replyVersion() == null ? 0 : HAS_REPLY_VERSION));
        putNumber(out, entry.at().toEpochMilli() - (run.length == 0 ? 0 : lastAt.toEpochMilli()));
        if (key != null) {
            out.putLong(key.id()).putLong(key.request());
        }
        if (entry.replyVersion() != null) {
            putNumber(out, entry.replyVersion());
        }
        if (facts != null) {
            putNumber(out, facts.length);
            out.put(facts);
        }
        return Arrays.copyOf(out.array(), out.position());
    }

    /** Oldest first. */
    public static List<LogEntry> read(byte[] run, int lastVersion) {
        List<LogEntry> entries = new ArrayList<>();
        ByteBuffer in = ByteBuffer.wrap(run);
        int versions = 0;
        long millis = 0;
        while (in.hasRemaining()) {
            int header = (int) getNumber(in);
            int seat = (header >>> SEAT_SHIFT) - 1;
            millis += getNumber(in);
            RequestKey key = (header & HAS_KEY) == 0 ? null : new RequestKey(in.getLong(), in.getLong());
            Integer replyVersion = (header & HAS_REPLY_VERSION) == 0 ? null : (int) getNumber(in);
            byte[] facts = null;
            if ((header & HAS_FACTS) != 0) {
                facts = new byte[(int) getNumber(in)];
                in.get(facts);
                versions++;
            }
            entries.add(new LogEntry(
                    versions,
                    Instant.ofEpochMilli(millis),
                    seat < 0 ? null : new Seat(seat),
                    key,
                    replyVersion,
                    facts));
        }
        int before = lastVersion - versions;
        entries.replaceAll(entry -> new LogEntry(
                before + entry.version(), entry.at(), entry.by(), entry.key(), entry.replyVersion(), entry.facts()));
        return entries;
    }

    /** Seven bits a byte, lowest first; the top bit says that more follow. */
    private static void putNumber(ByteBuffer out, long number) {
        long rest = number;
        for (; (rest >>> 7) != 0; rest >>>= 7) {
            out.put((byte) (rest | 0x80));
        }
        out.put((byte) rest);
    }

    private static long getNumber(ByteBuffer in) {
        long number = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = in.get();
            number |= (next & 0x7FL) << shift;
            if (next >= 0) {
                return number;
            }
        }
    }
}

package io.gridplay.nim;

import io.gridplay.engine.Action;
import io.gridplay.engine.Change;
import io.gridplay.engine.Codec;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Names;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A game that only the tests have: up to three players take one or two sticks in turn, and whoever takes the last wins. */
public final class Nim implements Rules<Nim.Table, Nim.Event>, Codec<Nim.Table, Nim.Event> {
    public static final Nim RULES = new Nim();
    public static final int STICKS = 7;

    private static final byte FORMAT = 1;
    private static final int NOBODY = -1;

    /** {@code millis} is the time for each take after the first, or 0; {@code quitter} the seat that resigned or timed out. */
    public record Table(
            int seats, int millis, int seated, int sticks, int takes, long lastTake, int quitter, boolean late) {
        public static Table of(int seats, int millis) {
            return new Table(seats, millis, 1, STICKS, 0, 0, NOBODY, false);
        }

        int turn() {
            return takes % seats;
        }

        Table after(Event event) {
            return switch (event.type()) {
                case JOIN -> new Table(seats, millis, seated + 1, sticks, takes, lastTake, quitter, late);
                case TAKE ->
                    new Table(seats, millis, seated, sticks - event.number(), takes + 1, event.at(), quitter, late);
                case RESIGN, TIMEOUT ->
                    new Table(
                            seats,
                            millis,
                            seated,
                            sticks,
                            takes,
                            lastTake,
                            event.number(),
                            event.type() == Type.TIMEOUT);
            };
        }
    }

    enum Type {
        JOIN,
        TAKE,
        RESIGN,
        TIMEOUT
    }

    /** {@code number} counts sticks, or names the seat that quits. */
    public record Event(Type type, int number, long at) {}

    public record Take(int count) implements Command<Table, Event> {
        @Override
        public void validate(Table table) {
            if (count != 1 && count != 2) {
                throw Refusal.invalid("count", "must be 1 or 2");
            }
        }

        @Override
        public Change<Table, Event> decide(Table table, Seat seat, CommandContext context) {
            if (seat.number() != table.turn()) {
                throw Refusal.conflict("not-your-turn", "Wait for your turn.");
            }
            return RULES.change(
                    table,
                    new Event(
                            Type.TAKE,
                            Math.min(count, table.sticks()),
                            context.now().toEpochMilli()));
        }

        @Override
        public String arguments() {
            return Integer.toString(count);
        }
    }

    private Nim() {}

    @Override
    public String kind() {
        return "nim";
    }

    @Override
    public List<String> statuses() {
        return List.of("waiting", "playing", "over");
    }

    @Override
    public String status(Table table) {
        return isOver(table) ? "over" : isWaiting(table) ? "waiting" : "playing";
    }

    @Override
    public boolean isStarted(Table table) {
        return table.takes() > 0;
    }

    @Override
    public boolean isOver(Table table) {
        return table.sticks() == 0 || table.quitter() != NOBODY;
    }

    @Override
    public Outcome outcome(Table table) {
        IntPredicate won = table.quitter() == NOBODY
                ? seat -> seat == (table.takes() - 1) % table.seats()
                : seat -> seat != table.quitter();
        return new Outcome(
                table.quitter() == NOBODY ? "emptied" : table.late() ? Outcome.TIMEOUT : Outcome.RESIGNED,
                IntStream.range(0, table.seated())
                        .mapToObj(seat -> won.test(seat) ? Outcome.Result.WON : Outcome.Result.LOST)
                        .toList());
    }

    @Override
    public int seats(Table table) {
        return table.seated();
    }

    @Override
    public boolean isWaiting(Table table) {
        return table.seated() < table.seats();
    }

    @Override
    public Change<Table, Event> join(Table table, CommandContext context) {
        return change(table, new Event(Type.JOIN, 0, 0));
    }

    @Override
    public Table apply(Table table, List<Event> events) {
        return events.stream().reduce(table, Table::after, (earlier, later) -> later);
    }

    @Override
    public Action describe(Table table, Event event) {
        return Action.of(Names.of(event.type()));
    }

    @Override
    public Change<Table, Event> resign(Table table, Seat seat, CommandContext context) {
        return change(table, new Event(Type.RESIGN, seat.number(), 0));
    }

    @Override
    public Instant deadline(Table table) {
        return table.millis() > 0 && isStarted(table) ? Instant.ofEpochMilli(table.lastTake() + table.millis()) : null;
    }

    @Override
    public Change<Table, Event> timeOut(Table table, CommandContext context) {
        return change(table, new Event(Type.TIMEOUT, table.turn(), 0));
    }

    @Override
    public Table rematch(Table table) {
        return new Table(table.seats(), table.millis(), table.seated(), STICKS, 0, 0, NOBODY, false);
    }

    @Override
    public int weight(Table table) {
        return 48;
    }

    @Override
    public Codec<Table, Event> codec() {
        return this;
    }

    @Override
    public byte[] encodeState(Table table) {
        return ByteBuffer.allocate(34)
                .put(FORMAT)
                .putInt(table.seats())
                .putInt(table.millis())
                .putInt(table.seated())
                .putInt(table.sticks())
                .putInt(table.takes())
                .putLong(table.lastTake())
                .putInt(table.quitter())
                .put((byte) (table.late() ? 1 : 0))
                .array();
    }

    @Override
    public Table decodeState(byte[] bytes) {
        ByteBuffer in = Codec.open(bytes, FORMAT);
        return new Table(
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getInt(),
                in.getLong(),
                in.getInt(),
                in.get() == 1);
    }

    @Override
    public byte[] encodeFacts(List<Event> events) {
        ByteBuffer out = ByteBuffer.allocate(1 + 10 * events.size()).put(FORMAT);
        events.forEach(event ->
                out.put(Codec.toByte(event.type())).put((byte) event.number()).putLong(event.at()));
        return out.array();
    }

    @Override
    public List<Event> decodeFacts(byte[] bytes) {
        ByteBuffer in = Codec.open(bytes, FORMAT);
        return Stream.generate(() -> new Event(Codec.required(in, Type.values()), in.get(), in.getLong()))
                .limit(in.remaining() / 10)
                .toList();
    }
}

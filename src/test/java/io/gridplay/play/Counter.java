package io.gridplay.play;

import io.gridplay.engine.Action;
import io.gridplay.engine.Change;
import io.gridplay.engine.Codec;
import io.gridplay.engine.Command;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.Stream;

/** A game in which each move adds to a total, so that one which is lost or applied twice shows. Its state can be large. */
record Counter(int padding) implements Rules<Long, Long>, Codec<Long, Long>, GameKind<Long, Long> {
    record Add(long amount, Effort cost, Runnable whenDecided) implements Command<Long, Long> {
        Add(long amount) {
            this(amount, Effort.LIGHT, () -> {});
        }

        @Override
        public Change<Long, Long> decide(Long total, Seat seat, CommandContext context) {
            whenDecided.run();
            return amount == 0 ? Change.none(total) : new Change<>(total + amount, List.of(amount));
        }

        @Override
        public Effort effort(Long total) {
            return cost;
        }

        @Override
        public String arguments() {
            return Long.toString(amount);
        }
    }

    @Override
    public Rules<Long, Long> rules() {
        return this;
    }

    @Override
    public String kind() {
        return "counter";
    }

    @Override
    public List<String> statuses() {
        return List.of("counting");
    }

    @Override
    public String status(Long total) {
        return "counting";
    }

    @Override
    public boolean isStarted(Long total) {
        return total > 0;
    }

    @Override
    public boolean isOver(Long total) {
        return false;
    }

    @Override
    public Outcome outcome(Long total) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Long apply(Long total, List<Long> amounts) {
        return amounts.stream().reduce(total, Long::sum);
    }

    @Override
    public Action describe(Long total, Long amount) {
        return Action.of("add");
    }

    @Override
    public Change<Long, Long> resign(Long total, Seat seat, CommandContext context) {
        throw new UnsupportedOperationException();
    }

    @Override
    public Long rematch(Long total) {
        return 0L;
    }

    @Override
    public Codec<Long, Long> codec() {
        return this;
    }

    @Override
    public int weight(Long total) {
        return 16;
    }

    @Override
    public byte[] encodeState(Long total) {
        return ByteBuffer.allocate(Long.BYTES + padding).putLong(total).array();
    }

    @Override
    public Long decodeState(byte[] bytes) {
        return ByteBuffer.wrap(bytes).getLong();
    }

    @Override
    public byte[] encodeFacts(List<Long> amounts) {
        ByteBuffer out = ByteBuffer.allocate(Long.BYTES * amounts.size());
        amounts.forEach(out::putLong);
        return out.array();
    }

    @Override
    public List<Long> decodeFacts(byte[] bytes) {
        return Stream.generate(ByteBuffer.wrap(bytes)::getLong)
                .limit(bytes.length / Long.BYTES)
                .toList();
    }
}

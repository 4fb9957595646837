package io.gridplay.play;

import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.store.Envelope;
import io.gridplay.store.GameRow;
import io.gridplay.store.LogEntry;
import io.gridplay.store.LogFormat;
import io.gridplay.store.LogTail;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A game at one version. {@code rev}, {@code tail} and {@code alarm} are those of its {@link GameRow}. */
public record Game<S>(
        Rules<S, ?> rules,
        Envelope envelope,
        S state,
        long rev,
        LogTail tail,
        @Nullable Instant alarm) {

    /** Refuses a missing row, and one of another kind of game. */
    static <S, F> Game<S> from(@Nullable GameRow row, Rules<S, F> rules) {
        if (row == null || !row.envelope().origin().kind().equals(rules.kind())) {
            throw notFound(rules);
        }
        S state = rules.codec().decodeState(row.state());
        if (row.tail().unapplied() > 0) {
            int version = row.envelope().version();
            List<LogEntry> tail = LogFormat.read(row.tail().entries(), version);
            state = History.replay(
                    rules, state, History.versionsIn(tail, version - row.tail().unapplied() + 1, version));
        }
        return new Game<>(rules, row.envelope(), state, row.rev(), row.tail(), row.alarm());
    }

    public static Refusal notFound(Rules<?, ?> rules) {
        return Refusal.notFound("There is no " + rules.kind() + " game with this id. It may have been deleted.");
    }

    public UUID id() {
        return envelope.id();
    }

    public boolean isOver() {
        return rules.isOver(state);
    }

    public @Nullable String endReason() {
        if (!isOver()) {
            return null;
        }
        return envelope.isEndedByRestart() ? "restarted" : rules.outcome(state).reason();
    }

    /** When it ends if nobody acts. */
    public @Nullable Instant deadline() {
        return isOver() ? null : rules.deadline(state);
    }

    List<LogEntry> tailEntries() {
        return LogFormat.read(tail.entries(), envelope.version());
    }

    Game<S> at(Envelope otherEnvelope, S otherState) {
        return new Game<>(rules, otherEnvelope, otherState, rev, tail, alarm);
    }
}

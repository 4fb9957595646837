package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Change;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import io.gridplay.store.GameResult;
import io.gridplay.store.GameRow;
import io.gridplay.store.GameWriter;
import io.gridplay.store.LogEntry;
import io.gridplay.store.LogFormat;
import io.gridplay.store.LogTail;
import io.gridplay.store.Segment;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A game being changed in memory, and the write that would store those changes. */
final class Draft<S, F> {
    static final int MAX_ACTIONS = 200_000;

    /** On the clock, requests that change nothing must not fill the game, or the other player would lose on time. */
    private static final int KEPT_FOR_MOVES = 10_000;

    /** A past version is replayed from a stored state at most this many actions before it. */
    private static final int CHECKPOINT_INTERVAL = 1000;

    /** Every move writes the tail again, so from this size on it moves to a segment. */
    private static final int SEGMENT_BYTES = 512;

    /** A larger state is written only with a segment. In between, a read replays the tail. */
    private static final int LARGE_STATE_BYTES = 1024;

    /** The game as it is once the write has been confirmed. */
    record Finished<S>(Game<S> game, GameWriter.Write write) {}

    private final GameKind<S, F> kind;
    private final Rules<S, F> rules;
    private final Game<S> seen;
    private final List<Segment> segments = new ArrayList<>(0);
    private Game<S> game;
    private boolean logged;
    private boolean alarmRang;
    private boolean deleted;

    Draft(GameKind<S, F> kind, Game<S> seen) {
        this.kind = kind;
        this.seen = seen;
        rules = kind.rules();
        game = seen;
    }

    Rules<S, F> rules() {
        return rules;
    }

    Game<S> seen() {
        return seen;
    }

    Game<S> game() {
        return game;
    }

    S state() {
        return game.state();
    }

    void checkNotWaiting() {
        if (rules.isWaiting(state())) {
            throw Refusal.conflict("not-started", "The second player has not joined yet. Send them the invite.");
        }
    }

    void checkNotOver() {
        if (game.isOver()) {
            throw Refusal.conflict("game-over", "The game is over. Restart it, or create another.");
        }
    }

    boolean hasRoomFor(int actions) {
        return game.envelope().actions() + actions <= MAX_ACTIONS;
    }

    void checkRoomFor(int actions) {
        if (!hasRoomFor(actions)) {
            throw Refusal.conflict(
                    "too-many-moves",
                    "A game holds at most " + MAX_ACTIONS + " actions. Resign, restart or delete it.");
        }
    }

    /** Makes the next version. */
    void advance(Change<S, F> change, Step step) {
        advance(game.envelope(), change, step);
    }

    /** The same, from the present envelope with a player or a next game added. */
    void advance(Envelope from, Change<S, F> change, Step step) {
        Instant now = step.madeAt().get();
        Envelope next =
                from.at(from.version() + 1, from.actions() + change.facts().size(), now, rules, change.state());
        byte[] facts = rules.codec().encodeFacts(change.facts());
        log(next, change.state(), new LogEntry(next.version(), now, step.by(), step.key(), null, facts));
    }

    /** Records the key of a request that changed nothing: tried again on a later state, it might not be so harmless. */
    void recordKey(Step step, @Nullable Integer replyVersion) {
        if (step.key() != null) {
            checkRoomFor(game.deadline() == null ? 1 : 1 + KEPT_FOR_MOVES);
            Envelope same = game.envelope();
            log(
                    same.at(same.version(), same.actions() + 1, same.changedAt(), rules, state()),
                    state(),
                    new LogEntry(same.version(), same.changedAt(), step.by(), step.key(), replyVersion, null));
        }
    }

    /** The alarm is then set afresh, whatever the game's row says of it. */
    void noteAlarmRang() {
        alarmRang = true;
    }

    void delete() {
        deleted = true;
    }

    boolean isDeleted() {
        return deleted;
    }

    private void log(Envelope next, S state, LogEntry entry) {
        Envelope before = game.envelope();
        byte[] entries = LogFormat.append(game.tail().entries(), before.changedAt(), entry);
        boolean checkpointDue = next.actions() / CHECKPOINT_INTERVAL > before.actions() / CHECKPOINT_INTERVAL;
        boolean ends = before.finishedAt() == null && next.finishedAt() != null;
        LogTail tail = new LogTail(entries, 0, game.tail().segments());
        if (entries.length >= SEGMENT_BYTES || checkpointDue || ends) {
            segments.add(Segment.endingAt(
                    next, entries, checkpointDue ? rules.codec().encodeState(state) : null));
            tail = new LogTail(LogTail.EMPTY.entries(), 0, tail.segments() + 1);
        }
        game = new Game<>(rules, next, state, game.rev(), tail, game.alarm());
        logged = true;
    }

    Finished<S> finish() {
        Instant alarm = nextAlarm();
        boolean writesAlarm = alarmRang || !Objects.equals(alarm, seen.alarm());
        if (!logged && !writesAlarm) {
            return new Finished<>(seen, new GameWriter.Write(seen.id(), seen.rev(), null));
        }
        Envelope before = seen.envelope();
        Envelope after = game.envelope();
        byte[] state = rules.codec().encodeState(state());
        boolean writesState = state.length <= LARGE_STATE_BYTES || !segments.isEmpty();
        int unapplied = writesState ? 0 : seen.tail().unapplied() + after.version() - before.version();
        LogTail tail = new LogTail(game.tail().entries(), unapplied, game.tail().segments());
        GameRow row = new GameRow(after, ThreadLocalRandom.current().nextLong(), state, tail, alarm);
        GameWriter.Update update = new GameWriter.Update(
                row, writesState, writesAlarm, before, segments, game.isOver() && !seen.isOver() ? result() : null);
        return new Finished<>(
                new Game<>(rules, after, state(), row.rev(), tail, alarm),
                new GameWriter.Write(seen.id(), seen.rev(), update));
    }

    /** An alarm that is early does no harm, so it stays until it has rung. */
    private @Nullable Instant nextAlarm() {
        Instant deadline = game.deadline();
        Instant alarm = seen.alarm();
        return deadline == null || alarm == null || alarmRang || deadline.isBefore(alarm) ? deadline : alarm;
    }

    private GameResult result() {
        Envelope ended = game.envelope();
        List<Outcome.Result> results = rules.outcome(state()).results();
        return new GameResult(
                ended.id(),
                rules.kind(),
                ended.origin().group(),
                ended.origin().challengeId(),
                ended.status(),
                requireNonNull(game.endReason()),
                ended.startedAt() != null,
                requireNonNull(ended.finishedAt()),
                ended.elapsedMs(),
                IntStream.range(0, ended.players().size())
                        .mapToObj(seat -> new GameResult.Participant(
                                ended.players().get(seat),
                                rules.sideOf(state(), new Seat(seat)),
                                results.get(seat),
                                null))
                        .toList(),
                GameResult.detailsFrom(kind.resultDetails(game)));
    }
}

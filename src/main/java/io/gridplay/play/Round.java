package io.gridplay.play;

import static java.util.Objects.requireNonNull;

import io.gridplay.db.Futures;
import io.gridplay.engine.CommandContext;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.store.LogEntry;
import io.gridplay.store.RequestKey;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Requests of one game, decided in turn on one draft. Every change to a game passes these checks. The answers count
 * only once the draft's write has been confirmed.
 */
final class Round<S, F> {
    private final Draft<S, F> draft;
    private final Map<Long, LogEntry> keyUses;
    private final Timekeeper time;
    private final List<Runnable> answers = new ArrayList<>(1);
    private final Instant now;

    /** {@code keyUses} has the entry that each of the requests' keys made, if it has been used. */
    Round(Draft<S, F> draft, Map<Long, LogEntry> keyUses, Timekeeper time, Instant now) {
        this.draft = draft;
        this.keyUses = new HashMap<>(keyUses);
        this.time = time;
        this.now = now;
        timeOutIfDue();
    }

    Draft<S, F> draft() {
        return draft;
    }

    /** How many requests it has decided. */
    int size() {
        return answers.size();
    }

    /** Decides requests up to the first that needs more effort than this thread may spend. */
    Round<S, F> decide(List<Request<S, F, ?>> requests, Effort allowed) {
        for (Request<S, F, ?> request : requests) {
            Runnable answer;
            try {
                answer = decide(request, allowed);
            } catch (RuntimeException failure) {
                answer = () -> request.reply().completeExceptionally(failure);
            }
            if (answer == null) {
                break;
            }
            answers.add(answer);
        }
        return this;
    }

    void answer() {
        answers.forEach(Runnable::run);
    }

    /** Whatever is asked of an overdue game, it ends first, so that no move can beat a timer that is late. */
    private void timeOutIfDue() {
        Instant deadline = draft.game().deadline();
        if (deadline != null && !deadline.isAfter(now)) {
            CommandContext context = time.contextAt(
                    Collections.max(List.of(deadline, draft.game().envelope().changedAt())));
            draft.advance(
                    draft.rules().timeOut(draft.state(), context),
                    new Step(Seat.CREATOR, null, null, context, context::now));
        }
    }

    /** The checks run in the contract's order: 403, 400, a known key, 412, 409. */
    private <R> @Nullable Runnable decide(Request<S, F, R> request, Effort allowed) {
        Operation<S, F, R> operation = request.operation();
        Actor actor = request.caller().actor();
        Game<S> game = draft.game();
        Seat seat = operation.admit(draft, actor);
        RequestKey key = request.key();
        LogEntry first = key == null ? null : keyUses.get(key.id());
        if (key != null && first != null) {
            Caller.checkSameRequest(key.request(), requireNonNull(first.key()).request());
            return () -> Futures.forward(operation.repeat(game, first, actor), request.reply());
        }
        checkVersion(request.caller(), game.envelope().version());
        operation.check(draft);
        Effort effort = operation.effort(game.state());
        if (effort.compareTo(allowed) > 0) {
            return null;
        }
        Seat by = actor.role() == Actor.Role.SERVICE ? null : seat;
        // A version that needed a search is timed when the search ends, which is no part of the player's time.
        Supplier<Instant> madeAt = effort == Effort.SEARCH ? () -> time.nowIn(game) : () -> now;
        R reply = operation.apply(draft, new Step(seat, by, key, time.contextAt(now), madeAt));
        if (key != null) {
            keyUses.put(key.id(), new LogEntry(draft.game().envelope().version(), now, by, key, null, null));
        }
        return () -> request.reply().complete(reply);
    }

    private static void checkVersion(Caller caller, int version) {
        if (!caller.acceptsVersion().test(version)) {
            throw new Refusal(
                    Refusal.Ground.STALE,
                    "stale-version",
                    "The game is at version " + version + ". Read it again, and send that version in If-Match.");
        }
    }
}

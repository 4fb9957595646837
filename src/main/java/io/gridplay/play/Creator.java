package io.gridplay.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.engine.Change;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import io.gridplay.store.GameRow;
import io.gridplay.store.GameTable;
import io.gridplay.store.Inserter;
import io.gridplay.store.LogEntry;
import io.gridplay.store.LogFormat;
import io.gridplay.store.LogTail;
import io.gridplay.store.Origin;
import io.gridplay.store.Segment;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;

/** Makes the games of one kind. */
final class Creator<S, F> {
    private record Unsaved<S>(Game<S> game, Inserter.NewGame rows) {}

    private final Rules<S, F> rules;
    private final Backend backend;
    private final GameCache<S> cache;
    private final History<S, F> history;
    private final GameMeters meters;

    Creator(Rules<S, F> rules, Backend backend, GameCache<S> cache, History<S, F> history, GameMeters meters) {
        this.rules = rules;
        this.backend = backend;
        this.cache = cache;
        this.history = history;
        this.meters = meters;
    }

    CompletableFuture<Game<S>> create(Caller caller, Creation<S> creation) {
        Actor actor = caller.actor();
        Inserter.CreateKey key = caller.createKey(
                rules.kind(), () -> HexFormat.of().formatHex(rules.codec().encodeState(creation.fresh())));
        return open(creation.fresh(), actor).thenCompose(opening -> {
            Unsaved<S> unsaved = begin(actor, creation, opening, key);
            return backend.inserter()
                    .insert(creation.newPlayer(), unsaved.rows())
                    .thenCompose(stored ->
                            stored ? completedFuture(saved(unsaved)) : createdBefore(requireNonNull(key), actor));
        });
    }

    Game<S> createHere(Actor actor, Creation<S> creation) {
        return insertHere(begin(actor, creation, decideOpening(creation.fresh()), null));
    }

    Game<S> createSuccessor(Envelope old, Change<S, F> opening, boolean newInvite, Step step) {
        Origin before = old.origin();
        boolean keepsInvite = before.invite() == null || !newInvite;
        Origin origin = new Origin(
                UUID.randomUUID(),
                rules.kind(),
                step.context().now(),
                keepsInvite ? before.invite() : Secrets.newInvite(),
                keepsInvite ? before.oldInviteHash() : null,
                before.group(),
                null);
        List<UUID> players = old.players().subList(0, rules.seats(opening.state()));
        return insertHere(begin(origin, players, step.by(), Creation.of(opening.state(), null), opening, null));
    }

    CompletableFuture<Change<S, F>> open(S fresh, Actor actor) {
        return rules.opening().effort(fresh) == Effort.LIGHT
                ? completedFuture(decideOpening(fresh))
                : backend.searches().forGames(actor.share().get(), () -> decideOpening(fresh));
    }

    private Change<S, F> decideOpening(S fresh) {
        Timekeeper time = backend.time();
        return rules.opening().decide(fresh, Seat.CREATOR, time.contextAt(time.now()));
    }

    private Unsaved<S> begin(
            Actor actor, Creation<S> creation, Change<S, F> opening, Inserter.@Nullable CreateKey key) {
        Origin origin = new Origin(
                UUID.randomUUID(),
                rules.kind(),
                backend.time().now(),
                rules.isInviting(opening.state()) ? Secrets.newInvite() : null,
                null,
                actor.group(),
                creation.challengeId());
        return begin(origin, List.of(actor.requirePlayer()), Seat.CREATOR, creation, opening, key);
    }

    private Unsaved<S> begin(
            Origin origin,
            List<UUID> players,
            @Nullable Seat by,
            Creation<S> creation,
            Change<S, F> opening,
            Inserter.@Nullable CreateKey key) {
        Instant now = origin.createdAt();
        S state = opening.state();
        Envelope envelope = new Envelope(
                origin,
                players,
                0,
                opening.facts().size(),
                rules.status(state),
                now,
                rules.isStarted(state) ? requireNonNullElse(creation.startedAt(), now) : null,
                null,
                null);
        Instant alarm = rules.deadline(state);
        GameRow row = new GameRow(
                envelope,
                ThreadLocalRandom.current().nextLong(),
                rules.codec().encodeState(state),
                LogTail.EMPTY,
                alarm);
        LogEntry entry = new LogEntry(0, now, by, null, null, rules.codec().encodeFacts(opening.facts()));
        Segment first = Segment.endingAt(envelope, LogFormat.append(LogTail.EMPTY.entries(), now, entry), row.state());
        return new Unsaved<>(
                new Game<>(rules, envelope, state, row.rev(), row.tail(), alarm),
                new Inserter.NewGame(row, first, key, creation.keepUntil()));
    }

    private Game<S> insertHere(Unsaved<S> unsaved) {
        backend.inserter().insertHere(unsaved.rows());
        backend.database().afterCommit(() -> saved(unsaved));
        return unsaved.game();
    }

    private Game<S> saved(Unsaved<S> unsaved) {
        cache.put(unsaved.game());
        meters.created();
        return unsaved.game();
    }

    private CompletableFuture<Game<S>> createdBefore(Inserter.CreateKey key, Actor actor) {
        return backend.database()
                .transaction(actor.share().get(), () -> {
                    GameTable.Created created = backend.table().createdWith(key);
                    if (created == null) {
                        throw Refusal.unavailable("The game with this key was deleted just now.");
                    }
                    Caller.checkSameRequest(key.request(), created.request());
                    return created.gameId();
                })
                .thenCompose(id -> history.at(id, 0, actor));
    }
}

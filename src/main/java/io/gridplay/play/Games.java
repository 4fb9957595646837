package io.gridplay.play;

import io.gridplay.db.Futures;
import io.gridplay.db.Workers;
import io.gridplay.engine.Command;
import io.gridplay.engine.Rules;
import io.gridplay.store.GameTable;
import io.gridplay.store.RevCheck;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The runtime of one kind of game. A future that it gives completes once the change is durable. A method whose name
 * ends in "Here" works in the caller's {@link Database#transaction}, for a feature whose own rows change with a game.
 */
public final class Games<S, F> {
    /** A game in a player's list, with the number that orders it. {@code game} is null if its rev was known. */
    public record Listed<S>(long serial, long rev, @Nullable Game<S> game) {}

    private final GameKind<S, F> kind;
    private final Backend backend;
    private final GameCache<S> cache;
    private final History<S, F> history;
    private final Creator<S, F> creator;
    private final Operations<S, F> operations;
    private final Committer<S, F> committer;
    private final Lanes<Request<S, F, ?>> lanes;

    Games(GameKind<S, F> kind, Backend backend) {
        this.kind = kind;
        this.backend = backend;
        Rules<S, F> rules = kind.rules();
        GameMeters meters = new GameMeters(rules.kind(), backend.meters());
        cache = new GameCache<>(rules, backend.reader());
        history = new History<>(rules, backend.database(), backend.log(), cache);
        creator = new Creator<>(rules, backend, cache, history, meters);
        operations = new Operations<>(rules, history);
        committer = new Committer<>(kind, backend, cache, meters);
        lanes = new Lanes<>(
                (id, requests) -> committer
                        .commit(id, requests)
                        .thenApply(round -> new Lanes.Committed(round.size(), round::answer)),
                (request, failure) -> {
                    request.trace().end();
                    request.reply().completeExceptionally(failure);
                });
        Workers.gaugeDepth(rules.kind(), lanes, Lanes::waiting, backend.meters());
    }

    public Rules<S, F> rules() {
        return kind.rules();
    }

    public History<S, F> history() {
        return history;
    }

    /** The game as it is now, if the actor may see it. Whatever shows a game to a client starts here. */
    public CompletableFuture<Game<S>> read(UUID id, Actor actor) {
        return current(id).thenCompose(game -> guarded(game, actor, GameKind.Access.READ));
    }

    /** The same for the service's own use, whoever may see it. */
    public CompletableFuture<Game<S>> current(UUID id) {
        return cache.current(id);
    }

    /** The actor's games, newest first. They are shown on the thread that read them. */
    public <T> CompletableFuture<T> list(Actor actor, GameTable.Listing wanted, Function<List<Listed<S>>, T> show) {
        UUID player = actor.requirePlayer();
        return backend.database()
                .query(
                        actor.share().get(),
                        () -> show.apply(backend.table().ofPlayer(player, rules().kind(), wanted).stream()
                                .map(this::decode)
                                .toList()));
    }

    /** Follows games for those who watch them on this replica. */
    public Watchers<S> newWatchers(Function<Game<S>, byte[]> render) {
        Watchers<S> watchers = new Watchers<>(
                this::current, (id, rev) -> backend.reader().read(id, rev).thenApply(RevCheck::held), render);
        backend.notices().add(watchers::changed);
        return watchers;
    }

    public CompletableFuture<Game<S>> create(Caller caller, Creation<S> creation) {
        return creator.create(caller, creation);
    }

    public CompletableFuture<Game<S>> play(UUID id, Caller caller, Command<S, F> command) {
        return submit(id, caller, operations.play(command), command::arguments);
    }

    public CompletableFuture<Game<S>> resign(UUID id, Caller caller) {
        return submit(id, caller, operations.resign(), () -> "");
    }

    public CompletableFuture<Game<S>> join(UUID id, Caller caller, String invite) {
        return submit(id, caller, operations.join(caller.actor().requirePlayer(), invite), () -> "");
    }

    public CompletableFuture<Restarted<S>> restart(UUID id, Caller caller, Rematch<S> rematch) {
        return readToEnd(id, caller.actor(), GameKind.Access.RESTART)
                // The opening may search, so it comes before the lock. It depends on the settings alone.
                .thenCompose(
                        game -> creator.open(rematch.adjust().apply(rules().rematch(game.state())), caller.actor()))
                .thenCompose(opening -> submit(
                        id,
                        caller,
                        new RestartOperation<>(opening, rematch.newInvite(), creator, history, backend.table()),
                        rematch::arguments));
    }

    public CompletableFuture<?> delete(UUID id, Caller caller) {
        return readToEnd(id, caller.actor(), GameKind.Access.DELETE)
                .thenCompose(game -> submit(id, caller, operations.delete(), () -> ""));
    }

    /** Does what the rules say when this player is banned or deleted. A finished game stays as it is. */
    public CompletableFuture<Game<S>> leave(UUID id, UUID player) {
        return submit(id, Caller.of(Actor.service("leaving", player)), operations.leave(), () -> "");
    }

    /** Ends a game as its deadline would, ahead of time. A finished game stays as it is. */
    public CompletableFuture<Game<S>> timeOut(UUID id) {
        return submit(id, Caller.of(Actor.service("deadlines", null)), operations.timeOut(), () -> "");
    }

    /** The opening must not search. */
    public Game<S> createHere(Actor actor, Creation<S> creation) {
        return creator.createHere(actor, creation);
    }

    /** Nothing else can change the game until the transaction ends. */
    public Game<S> lockHere(UUID id) {
        return Game.from(backend.table().lock(id), rules());
    }

    /** The command must not search. */
    public Game<S> playHere(UUID id, Actor actor, Command<S, F> command) {
        return applyHere(id, actor, operations.play(command));
    }

    /** Seats a player with no invite. */
    public Game<S> joinHere(UUID id, Actor actor) {
        return applyHere(id, actor, operations.join(actor.requirePlayer(), null));
    }

    CompletableFuture<?> ringAlarm(UUID id) {
        return submit(id, Caller.of(Actor.service("deadlines", null)), operations.ringAlarm(), () -> "");
    }

    private Listed<S> decode(GameTable.Numbered found) {
        return new Listed<>(found.serial(), found.rev(), found.row() == null ? null : Game.from(found.row(), rules()));
    }

    private CompletableFuture<Game<S>> readToEnd(UUID id, Actor actor, GameKind.Access access) {
        return current(id).thenCompose(game -> {
            Operations.seatThatMayEnd(game, actor);
            return guarded(game, actor, access);
        });
    }

    private CompletableFuture<Game<S>> guarded(Game<S> game, Actor actor, GameKind.Access access) {
        return kind.guard(game, actor, access).thenApply(allowed -> game);
    }

    private <R> CompletableFuture<R> submit(
            UUID id, Caller caller, Operation<S, F, R> operation, Supplier<String> arguments) {
        Request<S, F, R> request = new Request<>(
                caller,
                operation,
                caller.commandKey(id, arguments),
                CommandTrace.begin(backend.tracer()),
                new CompletableFuture<>());
        lanes.submit(id, request);
        return request.reply();
    }

    private Game<S> applyHere(UUID id, Actor actor, Operation<S, F, Game<S>> operation) {
        Request<S, F, Game<S>> request =
                new Request<>(Caller.of(actor), operation, null, CommandTrace.NONE, new CompletableFuture<>());
        committer.commitHere(id, List.of(request)).answer();
        if (!request.reply().isDone()) {
            throw new IllegalArgumentException("A search cannot run in a transaction");
        }
        return Futures.join(request.reply());
    }
}

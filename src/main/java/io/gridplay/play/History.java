package io.gridplay.play;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.CompletableFuture.completedFuture;
import static java.util.concurrent.CompletableFuture.failedFuture;

import io.gridplay.db.Database;
import io.gridplay.engine.Action;
import io.gridplay.engine.Cell;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import io.gridplay.store.LogEntry;
import io.gridplay.store.LogTable;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A game's past, from its log. */
public final class History<S, F> {
    private static final int MAX_PAGE_ACTIONS = 10_000;

    /** {@code by} is the player whose request made the version. */
    public record Entry(int version, Instant at, @Nullable UUID by, List<Action> actions) {}

    private final Rules<S, F> rules;
    private final Database database;
    private final LogTable log;
    private final GameCache<S> cache;

    History(Rules<S, F> rules, Database database, LogTable log, GameCache<S> cache) {
        this.rules = rules;
        this.database = database;
        this.log = log;
        this.cache = cache;
    }

    /** The game as it was at a version that it has reached. */
    public CompletableFuture<Game<S>> at(Game<S> game, int version, Actor actor) {
        if (version > game.envelope().version()) {
            return failedFuture(Refusal.notFound(
                    "The game has versions 0 to " + game.envelope().version() + " only."));
        }
        return version == game.envelope().version()
                ? completedFuture(game)
                : database.query(actor.share().get(), () -> replay(game, version));
    }

    public CompletableFuture<Game<S>> at(UUID id, int version, Actor actor) {
        return cache.current(id).thenCompose(game -> at(game, version, actor));
    }

    /** Up to {@code limit} versions from {@code first} on. */
    public CompletableFuture<List<Entry>> page(Game<S> game, int first, int limit, Actor actor) {
        int last = (int) Math.min(game.envelope().version(), (long) first + limit - 1);
        return database.query(actor.share().get(), () -> {
            List<Entry> entries = new ArrayList<>();
            int actions = 0;
            for (LogEntry version : versions(game, first, last)) {
                Entry entry = describe(game, version);
                actions += entry.actions().size();
                if (actions > MAX_PAGE_ACTIONS) {
                    break;
                }
                entries.add(entry);
            }
            return entries;
        });
    }

    /** The cell of the latest action that has one, up to a version. {@code game} is the game as it is now. */
    public CompletableFuture<Optional<Cell>> latestCell(Game<S> game, int version, Actor actor) {
        return database.query(actor.share().get(), () -> {
            // Nearly always it is in that very version, so the search starts small.
            for (int last = version, span = 1; last >= 0; last -= span, span *= 4) {
                Optional<Cell> latest = versions(game, Math.max(0, last - span + 1), last).stream()
                        .flatMap(entry -> rules.codec().decodeFacts(requireNonNull(entry.facts())).stream())
                        .flatMap(fact -> Stream.ofNullable(
                                rules.describe(game.state(), fact).cell()))
                        .reduce((earlier, later) -> later);
                if (latest.isPresent()) {
                    return latest;
                }
            }
            return Optional.empty();
        });
    }

    /** The entries that made versions {@code first} to {@code last}. It reads the database on this thread. */
    public List<LogEntry> versions(Game<S> game, int first, int last) {
        if (first > last) {
            return List.of();
        }
        List<LogEntry> recent = versionsIn(game.tailEntries(), first, last);
        int lastSealed = last - recent.size();
        List<LogEntry> versions = new ArrayList<>();
        if (first <= lastSealed) {
            versions.addAll(versionsIn(log.entries(game.id(), first, lastSealed), first, lastSealed));
        }
        versions.addAll(recent);
        if (versions.size() != last - first + 1) {
            // Deleted since it was read.
            throw Game.notFound(rules);
        }
        return versions;
    }

    static List<LogEntry> versionsIn(List<LogEntry> entries, int first, int last) {
        return entries.stream()
                .filter(entry -> entry.facts() != null && entry.version() >= first && entry.version() <= last)
                .toList();
    }

    static <S, F> S replay(Rules<S, F> rules, S state, List<LogEntry> versions) {
        List<F> facts = new ArrayList<>();
        versions.forEach(version -> facts.addAll(rules.codec().decodeFacts(requireNonNull(version.facts()))));
        return rules.apply(state, facts);
    }

    private Game<S> replay(Game<S> game, int version) {
        LogTable.Checkpoint checkpoint = checkpoint(game, version);
        List<LogEntry> later = versions(game, checkpoint.version() + 1, version);
        S state = replay(rules, rules.codec().decodeState(checkpoint.state()), later);
        Instant at =
                later.isEmpty() ? checkpoint.at() : later.get(later.size() - 1).at();
        return game.at(game.envelope().at(version, game.envelope().actions(), at, rules, state), state);
    }

    private LogTable.Checkpoint checkpoint(Game<S> game, int version) {
        return log.checkpoint(game.id(), version).orElseThrow(() -> Game.notFound(rules));
    }

    private Entry describe(Game<S> game, LogEntry version) {
        Envelope envelope = game.envelope();
        List<Action> actions = new ArrayList<>();
        if (version.version() == 0) {
            actions.add(Action.of("create"));
        }
        for (F fact : rules.codec().decodeFacts(requireNonNull(version.facts()))) {
            actions.add(rules.describe(game.state(), fact));
        }
        // Nothing follows a restart.
        if (version.version() == envelope.version() && envelope.nextGameId() != null) {
            actions.add(Action.of("restart"));
        }
        Seat by = LogTable.SEAT_UNKNOWN.equals(version.by()) ? inferSeat(game, version, actions) : version.by();
        return new Entry(
                version.version(),
                version.at(),
                by == null ? null : envelope.players().get(by.number()),
                actions);
    }

    /** Who made a version that 1.0.0 stored, where that follows from who was seated or from the side that acted. */
    private @Nullable Seat inferSeat(Game<S> game, LogEntry version, List<Action> actions) {
        int seats = version.version() == 0
                ? rules.seats(rules.codec().decodeState(checkpoint(game, 0).state()))
                : game.envelope().players().size();
        if (seats == 1) {
            return Seat.CREATOR;
        }
        String side = actions.get(0).side();
        return IntStream.range(0, seats)
                .mapToObj(Seat::new)
                .filter(seat -> side != null && side.equals(rules.sideOf(game.state(), seat)))
                .findFirst()
                .orElse(null);
    }
}

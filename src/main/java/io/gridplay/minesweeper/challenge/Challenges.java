package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Share;
import io.gridplay.engine.Refusal;
import io.gridplay.play.Actor;
import io.gridplay.play.Caller;
import io.gridplay.play.SearchPools;
import io.gridplay.store.Inserter;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Makes, finds, closes and deletes challenges. One that it gives is closed if its time has come. */
@Singleton
public class Challenges {
    /** A challenge may have a great many attempts. */
    private static final Duration TIME_TO_DELETE = Duration.ofMinutes(1);

    private final Database database;
    private final DatabaseClock clock;
    private final SearchPools searches;
    private final ChallengeTable table;
    private final Closer closer;
    private final Standings standings;

    Challenges(
            Database database,
            DatabaseClock clock,
            SearchPools searches,
            ChallengeTable table,
            Closer closer,
            Standings standings) {
        this.database = database;
        this.clock = clock;
        this.searches = searches;
        this.table = table;
        this.closer = closer;
        this.standings = standings;
    }

    /** A retry gets the challenge as it was when it was made. */
    public CompletableFuture<Challenge> make(Plan plan, Caller caller) {
        Actor actor = caller.actor();
        Share share = actor.share().get();
        Inserter.CreateKey key = caller.createKey("challenge", () -> actor.group() + " " + plan.arguments());
        // The key comes first, since the times of a late retry may have passed.
        CompletableFuture<Optional<Challenge>> earlier = key == null
                ? completedFuture(Optional.empty())
                : database.transaction(share, () -> table.madeWith(key));
        return earlier.thenCompose(found -> found.isPresent()
                ? completedFuture(found.get().asMade())
                : searches.forGames(share, () -> plan.draw(actor.requirePlayer(), actor.group(), clock.instant()))
                        .thenCompose(drawn -> database.transaction(share, () -> insert(drawn, key))));
    }

    /** The first to ask on a day has it drawn. Of replicas that do so at once, one stores its board and all read that. */
    public CompletableFuture<Challenge> daily(@Nullable LocalDate asked, Actor actor) {
        Share share = actor.share().get();
        Instant now = clock.instant();
        LocalDate today = LocalDate.ofInstant(now, ZoneOffset.UTC);
        LocalDate day = requireNonNullElse(asked, today);
        Refusal none = Refusal.notFound("There is no daily challenge for " + day
                + ". A day gets one when it is first asked for on that day, in UTC.");
        if (day.isAfter(today) || day.isBefore(LocalDate.EPOCH)) {
            throw none;
        }
        return database.query(share, () -> table.ofDay(day))
                .thenCompose(found -> found.isPresent() || !day.equals(today)
                        ? completedFuture(found)
                        : searches.forGames(share, () -> Plan.daily(day).draw(null, null, now))
                                .thenCompose(drawn -> database.transaction(share, () -> {
                                    table.insert(drawn, day, null);
                                    return table.ofDay(day);
                                })))
                .thenCompose(found -> closer.closedIfDue(found.orElseThrow(() -> none), share))
                .thenApply(found -> found.orElseThrow(() -> none));
    }

    public CompletableFuture<Challenge> find(UUID id, Actor actor) {
        return closer.current(id, actor.share().get()).thenApply(found -> visibleTo(actor, found));
    }

    /** The actor's own from before a serial number, newest first. */
    public CompletableFuture<List<ChallengeTable.Numbered>> madeBy(Actor actor, long before, int limit) {
        Share share = actor.share().get();
        return database.query(share, () -> table.ofMaker(actor.requirePlayer(), actor.group(), before, limit))
                .thenCompose(found -> {
                    // In turn, so that many overdue ones do not fill the queues.
                    List<ChallengeTable.Numbered> current = new ArrayList<>();
                    CompletableFuture<?> done = completedFuture(true);
                    for (ChallengeTable.Numbered each : found) {
                        done = done.thenCompose(previous -> closer.closedIfDue(each.challenge(), share))
                                .thenAccept(now -> current.add(
                                        new ChallengeTable.Numbered(each.serial(), now.orElse(each.challenge()))));
                    }
                    return done.thenApply(all -> current);
                });
    }

    public CompletableFuture<Challenge> close(UUID id, Actor actor) {
        return find(id, actor)
                .thenCompose(challenge -> {
                    if (!challenge.isMadeBy(actor) && actor.role() != Actor.Role.OPERATOR) {
                        throw Refusal.forbidden("Only its maker or the operator closes or deletes a challenge.");
                    }
                    return closer.close(id, actor.share().get());
                })
                .thenApply(closed -> closed.orElseThrow(Challenge::notFound));
    }

    /** Its attempts stay, as games. */
    public CompletableFuture<?> delete(UUID id, Actor actor) {
        return close(id, actor)
                .thenCompose(closed -> database.transaction(actor.share().get(), () -> {
                    database.allow(TIME_TO_DELETE);
                    standings.dropHere(closed);
                    table.delete(id);
                    return true;
                }));
    }

    /** A group's challenge does not exist outside it. */
    static Challenge visibleTo(Actor actor, Optional<Challenge> found) {
        return found.filter(challenge ->
                        challenge.group() == null || challenge.group().equals(actor.group()))
                .orElseThrow(Challenge::notFound);
    }

    private Challenge insert(Challenge drawn, Inserter.@Nullable CreateKey key) {
        return table.insert(drawn, null, key)
                ? drawn
                : table.madeWith(requireNonNull(key))
                        .orElseThrow(() -> Refusal.unavailable("The challenge with this key was deleted just now."))
                        .asMade();
    }
}

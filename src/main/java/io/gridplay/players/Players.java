package io.gridplay.players;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.db.DatabaseClock;
import io.gridplay.engine.Refusal;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads, changes and deletes players, for themselves and for the operator. A change needs a transaction. */
@Singleton
public class Players {
    public record Account(Player player, Instant createdAt) {}

    /** Null leaves a member as it is, and an empty name removes the name. */
    public record Edit(
            @Nullable String name,
            @Nullable Boolean bot,
            @Nullable Boolean banned) {
        public Edit {
            name = name == null || name.isEmpty() ? name : PlayerName.clean(name);
        }
    }

    private final PlayerQueries players;
    private final TokenQueries tokens;
    private final PlayerChanges changes;
    private final DepartureQueue departures;
    private final DatabaseClock clock;
    private final List<PlayerListener> listeners;

    Players(
            PlayerQueries players,
            TokenQueries tokens,
            PlayerChanges changes,
            DepartureQueue departures,
            DatabaseClock clock,
            @All List<PlayerListener> listeners) {
        this.players = players;
        this.tokens = tokens;
        this.changes = changes;
        this.departures = departures;
        this.clock = clock;
        this.listeners = listeners;
    }

    public static Refusal notFound() {
        return Refusal.notFound("There is no player with this id. They may have been deleted.");
    }

    public static Refusal banned() {
        return new Refusal(
                Refusal.Ground.FORBIDDEN, "banned", "The operator has banned this player, who can change nothing.");
    }

    public Optional<Account> find(UUID id) {
        return players.existing(id, LockModeType.NONE).map(PlayerEntity::toAccount);
    }

    public Optional<Account> withExternalId(String externalId) {
        return players.find("externalId", externalId).firstResultOptional().map(PlayerEntity::toAccount);
    }

    /** In the order of their ids. */
    public List<Account> after(UUID id, int limit) {
        return players.find("id > ?1 and deletedAt is null order by id", id).range(0, limit - 1).list().stream()
                .map(PlayerEntity::toAccount)
                .toList();
    }

    /** Those of them whom anyone may see, in the same order. */
    public List<Player> visible(List<UUID> ids) {
        return players.list("id in ?1 and deletedAt is null and banned = false", ids).stream()
                .map(PlayerEntity::toPlayer)
                .sorted(Comparator.comparing(player -> ids.indexOf(player.id())))
                .toList();
    }

    public Account editSelf(Login caller, Edit edit) {
        PlayerEntity player = players.lockUnbannedCaller(caller);
        if (player.bot && Boolean.FALSE.equals(edit.bot())) {
            throw Refusal.forbidden("Only the operator can take the bot mark off a player.");
        }
        return apply(edit, player);
    }

    public Account edit(UUID id, Edit edit) {
        return apply(edit, players.lock(id));
    }

    public void deleteSelf(Login caller) {
        PlayerEntity player = players.lockCaller(caller);
        if (player.externalId != null) {
            throw Refusal.forbidden("Only the operator can delete a player who has an external id.");
        }
        retire(player);
    }

    public void delete(UUID id) {
        retire(players.lock(id));
    }

    private Account apply(Edit edit, PlayerEntity player) {
        Player before = player.toPlayer();
        if (edit.name() != null) {
            player.name = edit.name().isEmpty() ? null : edit.name();
        }
        player.bot = requireNonNullElse(edit.bot(), player.bot);
        player.banned = requireNonNullElse(edit.banned(), player.banned);
        Player after = player.toPlayer();
        if (!after.equals(before)) {
            players.flush();
            changes.record(player.id);
            listeners.forEach(listener -> listener.changed(before, after));
        }
        if (after.banned() && !before.banned()) {
            departures.add(player.id);
        } else if (before.banned() && !after.banned()) {
            departures.remove(player.id);
        }
        return player.toAccount();
    }

    /** {@link Departures} erases the rest. */
    private void retire(PlayerEntity player) {
        player.name = null;
        player.externalId = null;
        player.deletedAt = clock.instant();
        players.flush();
        tokens.delete("player", player.id);
        changes.record(player.id);
        departures.add(player.id);
    }
}

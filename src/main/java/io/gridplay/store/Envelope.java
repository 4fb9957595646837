package io.gridplay.store;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What every kind of game has at one version, around its own state.
 *
 * @param players by seat
 * @param actions the facts so far, and the keyed requests that changed nothing
 * @param changedAt when this version was made
 */
public record Envelope(
        Origin origin,
        List<UUID> players,
        int version,
        int actions,
        String status,
        Instant changedAt,
        @Nullable Instant startedAt,
        @Nullable Instant finishedAt,
        @Nullable Restart restart) {

    /** {@code endedGame} is whether the game was unfinished until it was restarted. */
    public record Restart(UUID nextGameId, boolean endedGame) {}

    public UUID id() {
        return origin.id();
    }

    public UUID creator() {
        return players.get(0);
    }

    public @Nullable UUID nextGameId() {
        return restart == null ? null : restart.nextGameId();
    }

    public boolean isEndedByRestart() {
        return restart != null && restart.endedGame();
    }

    public @Nullable Seat seatOf(@Nullable UUID player) {
        int number = player == null ? -1 : players.indexOf(player);
        return number < 0 ? null : new Seat(number);
    }

    /** Whether it has the same players and status as another version, and has started, ended and restarted alike. */
    public boolean isAtSameStage(Envelope other) {
        return players.equals(other.players)
                && status.equals(other.status)
                && Objects.equals(startedAt, other.startedAt)
                && Objects.equals(finishedAt, other.finishedAt)
                && Objects.equals(restart, other.restart);
    }

    public long elapsedMs() {
        return startedAt == null
                ? 0
                : requireNonNullElse(finishedAt, changedAt).toEpochMilli() - startedAt.toEpochMilli();
    }

    /** At another version, later or earlier, with this state. A game starts and finishes once, for all its versions. */
    public <S> Envelope at(int newVersion, int newActions, Instant time, Rules<S, ?> rules, S state) {
        int seats = rules.seats(state);
        return new Envelope(
                origin,
                seats < players.size() ? players.subList(0, seats) : players,
                newVersion,
                newActions,
                rules.status(state),
                time,
                rules.isStarted(state) ? requireNonNullElse(startedAt, time) : null,
                rules.isOver(state) ? requireNonNullElse(finishedAt, time) : null,
                newVersion < version ? null : restart);
    }

    public Envelope withPlayer(UUID player) {
        List<UUID> seated = Stream.concat(players.stream(), Stream.of(player)).toList();
        return new Envelope(origin, seated, version, actions, status, changedAt, startedAt, finishedAt, restart);
    }

    public Envelope withNextGame(UUID nextGameId) {
        Restart now = new Restart(nextGameId, finishedAt == null);
        return new Envelope(origin, players, version, actions, status, changedAt, startedAt, finishedAt, now);
    }
}

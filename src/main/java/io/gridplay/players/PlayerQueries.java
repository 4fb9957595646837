package io.gridplay.players;

import io.gridplay.engine.Sha256;
import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.UUID;

@Singleton
class PlayerQueries implements PanacheRepositoryBase<PlayerEntity, UUID> {
    /** Empty for a player who is unknown or deleted. */
    Optional<PlayerEntity> existing(UUID id, LockModeType lock) {
        return findByIdOptional(id, lock).filter(player -> player.deletedAt == null);
    }

    PlayerEntity lock(UUID id) {
        return existing(id, LockModeType.PESSIMISTIC_WRITE).orElseThrow(Players::notFound);
    }

    /**
     * Locks the caller's own row, and checks their token again. A replica may go on taking a revoked token for a moment,
     * in which it must not be able to make another.
     */
    PlayerEntity lockCaller(Login login) {
        PlayerEntity player =
                existing(login.player().id(), LockModeType.PESSIMISTIC_WRITE).orElseThrow(Login::unknown);
        if (login.token() != null && count("from Token where hash = ?1", (Object) Sha256.of(login.token())) == 0) {
            throw Login.unknown();
        }
        return player;
    }

    /** The same, for a change that a ban forbids. */
    PlayerEntity lockUnbannedCaller(Login login) {
        PlayerEntity player = lockCaller(login);
        if (player.banned) {
            throw Players.banned();
        }
        return player;
    }
}

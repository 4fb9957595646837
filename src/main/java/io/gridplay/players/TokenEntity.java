package io.gridplay.players;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** No index leads to a token by its id alone: every query names its player too. */
@Entity(name = "Token")
@Table(name = "token")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields
class TokenEntity {
    @Id
    UUID id;

    byte[] hash;
    UUID player;
    Instant createdAt;

    @Nullable
    Instant expiresAt;

    boolean isLiveAt(Instant now) {
        return expiresAt == null || now.isBefore(expiresAt);
    }
}

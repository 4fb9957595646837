package io.gridplay.players;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

@Entity(name = "Player")
@Table(name = "player")
@SuppressWarnings("NullAway.Init") // Hibernate fills the fields
class PlayerEntity {
    @Id
    UUID id;

    @Nullable
    String name;

    boolean bot;
    boolean banned;

    @Nullable
    String externalId;

    Instant createdAt;

    @Nullable
    Instant deletedAt;

    Player toPlayer() {
        return new Player(id, name, bot, banned, externalId);
    }

    Players.Account toAccount() {
        return new Players.Account(toPlayer(), createdAt);
    }
}

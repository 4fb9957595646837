package io.gridplay.players;

import io.quarkus.hibernate.orm.panache.PanacheRepositoryBase;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.UUID;

@Singleton
class TokenQueries implements PanacheRepositoryBase<TokenEntity, UUID> {
    /** Oldest first, the expired among them. */
    List<TokenEntity> of(UUID player) {
        return list("player = ?1 order by createdAt, id", player);
    }

    long deleteOf(UUID player, List<UUID> ids) {
        return ids.isEmpty() ? 0 : delete("player = ?1 and id in ?2", player, ids);
    }
}

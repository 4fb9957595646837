package io.gridplay.players;

import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The names under which players are shown to others. */
@Singleton
public class PlayerNames {
    private static final String NAME =
            "select coalesce(?, name, '') as name from player where id = ? and not banned and deleted_at is null";

    private final Database database;

    PlayerNames(Database database) {
        this.database = database;
    }

    /** The chosen name, or else the player's own; none for a banned or deleted player. It reads on this thread. */
    public Optional<String> of(UUID player, @Nullable String chosen) {
        return database
                .jdbc(connection -> Rows.query(connection, NAME, row -> row.getString("name"), chosen, player))
                .stream()
                .filter(name -> !name.isEmpty())
                .findFirst();
    }
}

package io.gridplay.ranking;

import io.gridplay.players.Player;
import io.gridplay.players.PlayerListener;
import jakarta.inject.Singleton;
import java.util.UUID;

/** Keeps every list in step with bans, bot marks and deletions. */
@Singleton
class RankedPlayers implements PlayerListener {
    private final Rankings rankings;

    RankedPlayers(Rankings rankings) {
        this.rankings = rankings;
    }

    @Override
    public void changed(Player before, Player after) {
        if (before.banned() != after.banned() || before.bot() != after.bot()) {
            rankings.refile(after.id(), after.bot(), after.banned());
        }
    }

    @Override
    public boolean eraseSome(UUID playerId) {
        return rankings.removeSome(playerId);
    }
}

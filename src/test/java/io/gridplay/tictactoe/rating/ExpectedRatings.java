package io.gridplay.tictactoe.rating;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What ratings must be after some games of one day, taken one at a time. */
public final class ExpectedRatings {
    private final Map<String, Glicko2> ratings = new HashMap<>();

    public void addWin(String winner, String loser) {
        Glicko2 winners = strengthOf(winner);
        Glicko2 losers = strengthOf(loser);
        ratings.put(winner, winners.after(List.of(new Glicko2.Game(losers, 1))));
        ratings.put(loser, losers.after(List.of(new Glicko2.Game(winners, 0))));
    }

    public double of(String player) {
        return strengthOf(player).rating();
    }

    private Glicko2 strengthOf(String player) {
        return ratings.getOrDefault(player, Glicko2.NEWCOMER);
    }
}

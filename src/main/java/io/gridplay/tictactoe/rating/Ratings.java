package io.gridplay.tictactoe.rating;

import static java.util.stream.Collectors.toMap;

import io.gridplay.db.Database;
import io.gridplay.db.DatabaseClock;
import io.gridplay.db.Threads;
import io.gridplay.engine.Outcome;
import io.gridplay.players.PlayerListener;
import io.gridplay.ranking.Entry;
import io.gridplay.ranking.Position;
import io.gridplay.ranking.Rankings;
import io.gridplay.results.ResultListener;
import io.gridplay.results.Settlement;
import io.gridplay.results.Settler;
import io.gridplay.store.GameResult;
import io.gridplay.tictactoe.ResultDetails;
import io.gridplay.tictactoe.TicTacToe;
import io.gridplay.tictactoe.rating.RatingTable.RatingKey;
import io.gridplay.tictactoe.rating.RatingTable.Row;
import io.gridplay.tictactoe.rules.Variant;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Keeps players' ratings, and their ranking, in step with the results of rated games. */
@Singleton
public class Ratings implements ResultListener, PlayerListener {
    /** Added to a provisional rating's score, which ranks it after all the established. */
    private static final long PROVISIONAL = 1L << 40;

    private static final Duration LAPSE_PAUSE = Duration.ofSeconds(5);
    private static final int LAPSE_BATCH = 500;

    private record RatedGame(Settlement settlement, List<RatingKey> players) {}

    private final Database database;
    private final DatabaseClock clock;
    private final Rankings rankings;
    private final RatingTable table;

    Ratings(Database database, DatabaseClock clock, Rankings rankings) {
        this.database = database;
        this.clock = clock;
        this.rankings = rankings;
        table = new RatingTable(database);
    }

    /** The name of a variant's ranking, whose details are each a {@link Rating}. */
    public static String listOf(Variant variant) {
        return listOf(variant.name());
    }

    private static String listOf(String variant) {
        return "rating/" + variant;
    }

    /** A newcomer's, if the player has none. */
    public double now(UUID player, Variant variant) {
        List<Row> found = table.read(List.of(new RatingKey(player, variant.name())));
        return Rating.rounded((found.isEmpty() ? Rating.NONE : found.get(0).rating())
                .strength()
                .rating());
    }

    /** By {@link Variant#name}. */
    public Map<String, Double> ofPlayer(UUID player) {
        return table.ofPlayer(player).stream()
                .collect(toMap(
                        row -> row.key().variant(),
                        row -> Rating.rounded(row.rating().strength().rating())));
    }

    @Override
    public void settle(List<Settlement> settlements) {
        List<RatedGame> games = settlements.stream()
                .filter(settlement -> isRated(settlement.result()))
                .map(settlement -> new RatedGame(settlement, keysOf(settlement.result())))
                .toList();
        if (games.isEmpty()) {
            return;
        }
        Map<RatingKey, Rating> ratings = new HashMap<>();
        games.forEach(game -> game.players().forEach(key -> ratings.put(key, Rating.NONE)));
        table.read(ratings.keySet()).forEach(row -> ratings.put(row.key(), row.rating()));
        games.forEach(game -> rate(game, ratings));
        save(ratings);
    }

    /** Not sooner: the opponents in the games that they resign by leaving have beaten this rating. */
    @Override
    public void eraseLast(UUID playerId) {
        table.delete(playerId);
    }

    private static boolean isRated(GameResult result) {
        return result.kind().equals(TicTacToe.RULES.kind())
                && result.players().get(0).result() != Outcome.Result.NONE
                && result.details().path("rated").asBoolean();
    }

    private static List<RatingKey> keysOf(GameResult result) {
        String variant = result.detailsAs(ResultDetails.class).variant().name();
        return result.players().stream()
                .map(player -> new RatingKey(player.id(), variant))
                .toList();
    }

    private static void rate(RatedGame game, Map<RatingKey, Rating> ratings) {
        GameResult result = game.settlement().result();
        List<Rating> before = game.players().stream()
                .map(key -> ratings.getOrDefault(key, Rating.NONE))
                .toList();
        for (int seat = 0; seat < 2; seat++) {
            double score = switch (result.players().get(seat).result()) {
                case WON -> 1;
                case LOST -> 0;
                default -> 0.5;
            };
            Rating after = before.get(seat).after(before.get(1 - seat), score, result.finishedAt());
            ratings.put(game.players().get(seat), after);
            // Between the rounded ratings, so that a player's changes add up to what is shown.
            double change = Rating.rounded(after.strength().rating())
                    - Rating.rounded(before.get(seat).strength().rating());
            game.settlement().setRatingChange(seat, Rating.rounded(change));
        }
    }

    private void save(Map<RatingKey, Rating> ratings) {
        Instant now = clock.instant();
        List<Row> rows = ratings.entrySet().stream()
                .map(each ->
                        new Row(each.getKey(), each.getValue(), each.getValue().provisionalAfter(now)))
                .toList();
        table.save(rows);
        rankings.put(rows.stream().map(Ratings::entryOf).toList());
    }

    private static Entry entryOf(Row row) {
        UUID player = row.key().player();
        Rating rating = row.rating();
        long score = (row.provisionalAt() == null ? PROVISIONAL : 0)
                - Math.round(100 * rating.strength().rating());
        return new Entry(
                listOf(row.key().variant()), player, false, new Position(score, rating.playedAt(), player), rating);
    }

    void start(@Observes StartupEvent event, Threads threads, Settler settler) {
        threads.repeat("idle-ratings", LAPSE_PAUSE, () -> rankLapsed(settler));
    }

    /** Moves the ratings that idleness has made provisional behind the established. */
    void rankLapsed(Settler settler) {
        while (!table.lapsed(clock.instant(), 1).isEmpty()) {
            database.transactionHere(() -> {
                settler.lock();
                save(table.lapsed(clock.instant(), LAPSE_BATCH).stream().collect(toMap(Row::key, Row::rating)));
                return true;
            });
        }
    }
}

package io.gridplay.ranking;

import static java.util.Comparator.comparing;
import static org.assertj.core.api.Assertions.assertThat;

import io.gridplay.db.Database;
import io.gridplay.testing.Crowd;
import io.gridplay.testing.Sql;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

/** Compares the mechanism with a plain sort, on lists long enough for buckets to split and merge. */
@QuarkusTest
class RankingsTest {
    private static final Comparator<Entry> PLAIN_ORDER = comparing(
                    (Entry entry) -> entry.position().score())
            .thenComparing(entry -> entry.position().at())
            .thenComparing(entry -> entry.position().id().toString());

    @Inject
    DataSource pool;

    @Inject
    Database database;

    @Inject
    Rankings rankings;

    private final String list = "test/" + UUID.randomUUID();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Map<List<Object>, Entry> expected = new HashMap<>();
    private final Set<UUID> bots = new HashSet<>();
    private final Set<UUID> banned = new HashSet<>();
    private final Set<UUID> deleted = new HashSet<>();

    @Test
    void pagesAndRanksAgreeWithAPlainSortThroughEveryKindOfChange() {
        List<UUID> players = newPlayers(1500);
        for (int round = 0; round < 6; round++) {
            // Scores drift, so that buckets drain at one end and fill at the other.
            long least = round % 3 == 2 ? Long.MAX_VALUE - 3 : -2L * round;
            List<Entry> entries = players.stream()
                    .filter(player -> random.nextInt(10) > 0)
                    .map(player -> entry(list, player, least + random.nextInt(3), random))
                    .toList();
            if (round % 2 == 0) {
                rankings.put(entries);
                entries.forEach(entry -> expected.put(slot(entry), entry));
            } else {
                rankings.putIfBest(entries);
                entries.forEach(entry ->
                        expected.merge(slot(entry), entry, (a, b) -> PLAIN_ORDER.compare(a, b) < 0 ? a : b));
            }
            for (int i = 0; i < 40; i++) {
                change(players.get(random.nextInt(100)));
            }
            compare(false);
            compare(true);
        }
        assertThat(sql().column("select size from ranking_bucket where division = ?", "people/" + list))
                .hasSizeBetween(3, 20);

        rankings.drop(list);
        assertThat(rankings.page(list, false, null, 5, String.class)).isEqualTo(new RankedPage<>(List.of(), null));
    }

    @Test
    void racingWritersNeitherDeadlockNorMiscount() {
        List<UUID> players = newPlayers(900);
        Crowd.of(4, seed -> {
            SplittableRandom own = new SplittableRandom(seed);
            for (int round = 0; round < 150; round++) {
                int least = round;
                List<Entry> entries = own.ints(10, 0, players.size())
                        .mapToObj(players::get)
                        .flatMap(player -> Stream.of(list, list + "/other")
                                .map(name -> entry(name, player, least + own.nextInt(9), own)))
                        .toList();
                database.transactionHere(() -> {
                    rankings.put(entries);
                    return true;
                });
            }
            return true;
        });

        assertThat(sql().column("""
                        select ranking_ahead(division, sort_key) = rank() over (partition by division order by sort_key) - 1
                        from ranking_entry where player = any (?)
                        """, (Object) players.toArray(UUID[]::new)))
                .hasSizeGreaterThan(1800)
                .containsOnly(true);
    }

    @Test
    void migrationsMakeTheSameKeys() {
        Position position = new Position(-5, Instant.parse("2026-03-04T05:06:07.089Z"), UUID.randomUUID());

        assertThat(sql().value("select ranking_sort_key(-5, '2026-03-04T05:06:07.089Z', ?)", position.id()))
                .isEqualTo(position.toSortKey());
    }

    private void change(UUID player) {
        switch (random.nextInt(8)) {
            case 0, 1, 2 -> toggle(bots, player);
            case 3, 4, 5 -> toggle(banned, player);
            case 6 -> deleted.add(player);
            default -> {
                Entry instead = entry(list, player, 0, random);
                rankings.replace(player, List.of(list), List.of(instead));
                expected.values().removeIf(entry -> entry.player().equals(player));
                expected.put(slot(instead), instead);
            }
        }
        sql().value(
                        "update player set bot = ?, banned = ?, deleted_at = case when ? then now() end where id = ? returning id",
                        bots.contains(player),
                        banned.contains(player),
                        deleted.contains(player),
                        player);
        rankings.refile(player, bots.contains(player), banned.contains(player));
    }

    private void compare(boolean programs) {
        Set<UUID> seen = new HashSet<>();
        List<Entry> sorted = expected.values().stream()
                .filter(entry -> !banned.contains(entry.player()) && !deleted.contains(entry.player()))
                .filter(entry -> programs == (entry.automated() || bots.contains(entry.player())))
                .sorted(PLAIN_ORDER)
                .filter(entry -> seen.add(entry.player()))
                .toList();
        List<RankedPage.Item<Object>> items = IntStream.range(0, sorted.size())
                .mapToObj(i -> new RankedPage.Item<>(
                        i + 1,
                        sorted.get(i).player(),
                        null,
                        sorted.get(i).position(),
                        sorted.get(i).details()))
                .toList();

        List<RankedPage.Item<Object>> paged = new ArrayList<>();
        Position after = null;
        do {
            RankedPage<Object> page = rankings.page(list, programs, after, 97, Object.class);
            paged.addAll(page.items());
            after = page.last();
        } while (after != null);
        assertThat(paged).isEqualTo(items);

        for (int i = 0; i < sorted.size(); i += 1 + i / 4) {
            Entry entry = sorted.get(i);
            int first = Math.max(0, i - 3);
            assertThat(rankings.around(list, programs, entry.player(), 7, Object.class)
                            .items())
                    .isEqualTo(items.subList(first, Math.min(first + 7, items.size())));
            assertThat(rankings.standing(entry)).isEqualTo(new Standing(programs, i + 1));
            Position worse = new Position(Long.MAX_VALUE, Instant.EPOCH, UUID.randomUUID());
            assertThat(rankings.standing(new Entry(list, entry.player(), entry.automated(), worse, "")))
                    .isEqualTo(new Standing(programs, null));
        }
        for (UUID hidden : banned) {
            assertThat(rankings.around(list, programs, hidden, 7, Object.class).items())
                    .isEmpty();
        }
    }

    private static Entry entry(String list, UUID player, long score, SplittableRandom random) {
        UUID id = new UUID(random.nextLong(), random.nextLong());
        Position position = new Position(score, Instant.ofEpochMilli(random.nextInt(-1, 2)), id);
        return new Entry(list, player, random.nextInt(6) == 0, position, "game " + id);
    }

    private static List<Object> slot(Entry entry) {
        return List.of(entry.player(), entry.automated());
    }

    private static void toggle(Set<UUID> set, UUID player) {
        if (!set.remove(player)) {
            set.add(player);
        }
    }

    private List<UUID> newPlayers(int count) {
        return sql()
                .column(
                        "insert into player (id) select gen_random_uuid() from generate_series(1, ?) returning id",
                        count)
                .stream()
                .map(UUID.class::cast)
                .toList();
    }

    private Sql sql() {
        return new Sql(pool);
    }
}

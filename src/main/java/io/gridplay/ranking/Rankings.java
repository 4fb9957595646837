package io.gridplay.ranking;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.gridplay.db.Database;
import io.gridplay.db.Rows;
import jakarta.inject.Singleton;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Ranked lists, kept in PostgreSQL alone: ratings, the hall of fame and the results of challenges.
 *
 * <p>A list is only a name, and exists once it has an entry. A feature makes a list for each period or group that it
 * shows, and puts a result into all that it belongs in. Entries are ordered by {@link Position}.
 *
 * <p>Every list ranks people and programs apart. A player holds at most two entries in it, an {@link Entry#automated}
 * one and another. The first stands among the programs and the second among the people; of a player marked as a bot,
 * the better one stands among the programs. Features need not follow what happens to players: a banned player's entries
 * are hidden until the ban is lifted, a deleted player's are removed, and new ones for a deleted player are ignored.
 *
 * <p>Writes run inside {@link Database#transaction}. They lock their players' rows, then the counts that they change, in an
 * order that is fixed within one call. So hand over all of a transaction's entries at once, and late. A read is one
 * statement, inside {@link Database#query} or a transaction. {@code V5__rankings.sql} explains why a rank is cheap, and how a migration fills
 * a list. {@code RankingPages} serves one over HTTP.
 */
@Singleton
public class Rankings {
    private static final int REMOVED_AT_ONCE = 1000;

    private static final String PAGE = """
            select %s, e.player, (select name from player where id = e.player), e.sort_key, e.details
            from ranking_entry e
            where e.division = ? and e.sort_key %s
            order by e.sort_key
            limit ?
            """;

    private static final String TOP = PAGE.formatted("0", "> ''");

    // The zero byte makes it the first key after the cursor's.
    private static final String AFTER = "with start as (select ? || '\\x00'::bytea as sort_key) " + fromStart();

    // Materialized, so that the player's entry is never looked for by a walk through the division.
    private static final String AROUND = """
            with own as materialized (select division, sort_key from ranking_entry where player = ? and list = ?),
            start as (
                select sort_key
                from (select sort_key from ranking_entry
                      where division = ? and sort_key <= (select sort_key from own where division = ?)
                      order by sort_key desc limit ?) upper_half
                order by sort_key limit 1)
            """ + fromStart();

    private static final String STANDING = """
            with own as materialized (select division, sort_key from ranking_entry where player = ? and list = ?)
            select bot, case when not hidden and not exists (
                                 select from own where own.division = given.division and own.sort_key < given.sort_key)
                             then ranking_ahead(division, sort_key)::integer + 1 end
            from (select bot or ? as bot, banned or deleted_at is not null as hidden,
                         case when bot or ? then ? else ? end as division, ?::bytea as sort_key
                  from player where id = ?) given
            """;

    private static final String DROP = """
            delete from ranking_entry where division = any (?);
            delete from ranking_bucket where division = any (?)
            """;

    private final Database database;
    private final EntryStore store;
    private final ObjectMapper json;

    Rankings(Database database, ObjectMapper json) {
        this.database = database;
        this.json = json;
        store = new EntryStore(database);
    }

    private static String fromStart() {
        return PAGE.formatted("(select ranking_ahead(?, sort_key) from start)", ">= (select sort_key from start)");
    }

    /** Each entry takes the place of its player's earlier one, better or worse. */
    public void put(Collection<Entry> entries) {
        put(entries, false);
    }

    /** The same, and the player keeps no other in that list, {@link Entry#automated} or not. */
    public void putAlone(Collection<Entry> entries) {
        put(entries, true);
    }

    private void put(Collection<Entry> entries, boolean alone) {
        Map<UUID, PlayerEntries> players = lockFor(entries);
        for (Entry entry : entries) {
            PlayerEntries own = players.get(entry.player());
            if (own != null) {
                if (alone) {
                    own.clear(entry.list());
                }
                own.put(entry, toJson(entry.details()));
            }
        }
        store.save(players.values());
    }

    /** Each entry is stored unless its player has a better one. At the same position, it renews the details. */
    public void putIfBest(Collection<Entry> entries) {
        Map<UUID, PlayerEntries> players = lockFor(entries);
        keepBest(players, entries);
        store.save(players.values());
    }

    /**
     * Removes a player's entries from these lists, and stores the best of {@code instead}, which are theirs and in the
     * same lists. To choose those from rows of your own, {@link #lock} the player before reading them.
     */
    public void replace(UUID player, Collection<String> lists, Collection<Entry> instead) {
        Map<UUID, PlayerEntries> players = store.lock(List.of(player), lists);
        players.values().forEach(PlayerEntries::clear);
        keepBest(players, instead);
        store.save(players.values());
    }

    /** Keeps other transactions from changing a player's entries until this one ends. */
    public void lock(UUID player) {
        store.lock(List.of(player), List.of());
    }

    /** Removes a whole list. The caller sees to it that nothing is put into it meanwhile. */
    public void drop(String list) {
        String[] divisions = {Division.PEOPLE.of(list), Division.PROGRAMS.of(list), Division.HIDDEN.of(list)};
        database.jdbc(connection -> Rows.update(connection, DROP, divisions, divisions));
    }

    /** The page that follows a position, or with null the first. */
    public <D> RankedPage<D> page(String list, boolean bots, @Nullable Position after, int limit, Class<D> details) {
        String division = Division.shown(bots).of(list);
        return after == null
                ? read(limit, details, TOP, division, limit + 1)
                : read(limit, details, AFTER, after.toSortKey(), division, division, limit + 1);
    }

    /** The page with a player in its middle, or nearer its top if too few are ahead. Empty if they have no entry. */
    public <D> RankedPage<D> around(String list, boolean bots, UUID player, int limit, Class<D> details) {
        String division = Division.shown(bots).of(list);
        int upperHalf = (limit + 1) / 2;
        return read(limit, details, AROUND, player, list, division, division, upperHalf, division, division, limit + 1);
    }

    /** Where an entry stands, or would stand if it were put. */
    public Standing standing(Entry entry) {
        List<Standing> found = database.jdbc(connection -> Rows.query(
                connection,
                STANDING,
                row -> new Standing(row.getBoolean(1), row.getObject(2, Integer.class)),
                entry.player(),
                entry.list(),
                entry.automated(),
                entry.automated(),
                Division.PROGRAMS.of(entry.list()),
                Division.PEOPLE.of(entry.list()),
                entry.position().toSortKey(),
                entry.player()));
        return found.isEmpty() ? new Standing(entry.automated(), null) : found.get(0);
    }

    /** Moves a player's entries to where they belong with these marks, whether or not their row has them yet. */
    void refile(UUID player, boolean bot, boolean banned) {
        Collection<PlayerEntries> entries = store.lock(List.of(player), null).values();
        entries.forEach(own -> own.mark(bot, banned));
        store.save(entries);
    }

    /** Removes a player from some of their lists, and tells whether they may be in more. */
    boolean removeSome(UUID player) {
        List<String> lists = database.jdbc(connection -> Rows.query(
                connection,
                "select list from ranking_entry where player = ? order by list limit ?",
                row -> row.getString(1),
                player,
                REMOVED_AT_ONCE));
        replace(player, lists, List.of());
        return lists.size() == REMOVED_AT_ONCE;
    }

    private Map<UUID, PlayerEntries> lockFor(Collection<Entry> entries) {
        return store.lock(
                entries.stream().map(Entry::player).distinct().toList(),
                entries.stream().map(Entry::list).distinct().toList());
    }

    private void keepBest(Map<UUID, PlayerEntries> players, Collection<Entry> entries) {
        for (Entry entry : entries) {
            PlayerEntries own = players.get(entry.player());
            if (own != null && !own.hasBetterThan(entry)) {
                own.put(entry, toJson(entry.details()));
            }
        }
    }

    /** The statement asks for one row more than the limit, which tells whether a page follows. */
    private <D> RankedPage<D> read(int limit, Class<D> details, String sql, Object... arguments) {
        List<RankedPage.Item<D>> items = database.jdbc(connection -> Rows.query(
                connection,
                sql,
                row -> new RankedPage.Item<>(
                        row.getInt(1) + row.getRow(),
                        row.getObject(2, UUID.class),
                        row.getString(3),
                        Position.fromSortKey(row.getBytes(4)),
                        fromJson(row.getString(5), details)),
                arguments));
        return items.size() > limit
                ? new RankedPage<>(items.subList(0, limit), items.get(limit - 1).position())
                : new RankedPage<>(items, null);
    }

    private String toJson(Object details) {
        try {
            return json.writeValueAsString(details);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private <D> D fromJson(String details, Class<D> type) {
        try {
            return json.readValue(details, type);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }
}

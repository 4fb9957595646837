package io.gridplay.ranking;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One player's entries while they are being changed. It decides which division each belongs in. */
final class PlayerEntries {
    /** A row of {@code ranking_entry}. To {@code ranking_write}, one without details is a removal. */
    record Row(
            UUID player,
            boolean automated,
            String list,
            String division,
            Position position,
            @Nullable String details) {
        Row removal() {
            return new Row(player, automated, list, division, position, null);
        }
    }

    private record Slot(String list, boolean automated) {}

    private record Result(Position position, String details) {}

    private final UUID player;
    private final boolean deleted;
    private final Set<Row> stored = new HashSet<>();
    private final Map<Slot, Result> wanted = new HashMap<>();
    private boolean bot;
    private boolean banned;

    PlayerEntries(UUID player, boolean bot, boolean banned, boolean deleted) {
        this.player = player;
        this.bot = bot;
        this.banned = banned;
        this.deleted = deleted;
    }

    void load(boolean automated, String list, String division, Position position, String details) {
        stored.add(new Row(player, automated, list, division, position, details));
        wanted.put(new Slot(list, automated), new Result(position, details));
    }

    void mark(boolean asBot, boolean asBanned) {
        bot = asBot;
        banned = asBanned;
    }

    void put(Entry entry, String details) {
        wanted.put(new Slot(entry.list(), entry.automated()), new Result(entry.position(), details));
    }

    boolean hasBetterThan(Entry entry) {
        return isBetter(wanted.get(new Slot(entry.list(), entry.automated())), entry.position());
    }

    void clear(String list) {
        wanted.remove(new Slot(list, false));
        wanted.remove(new Slot(list, true));
    }

    void clear() {
        wanted.clear();
    }

    /** The removals and additions that turn what is stored into what is wanted. */
    List<Row> changes() {
        if (deleted) {
            return stored.stream().map(Row::removal).toList();
        }
        Set<Row> obsolete = new HashSet<>(stored);
        List<Row> changes = new ArrayList<>();
        wanted.forEach((slot, result) -> {
            String division = divisionOf(slot, result).of(slot.list());
            Row row = new Row(player, slot.automated(), slot.list(), division, result.position(), result.details());
            if (!obsolete.remove(row)) {
                changes.add(row);
            }
        });
        obsolete.forEach(row -> changes.add(row.removal()));
        return changes;
    }

    private Division divisionOf(Slot slot, Result result) {
        boolean outdone = bot && isBetter(wanted.get(new Slot(slot.list(), !slot.automated())), result.position());
        return banned || outdone ? Division.HIDDEN : Division.shown(bot || slot.automated());
    }

    private static boolean isBetter(@Nullable Result result, Position than) {
        return result != null && result.position().compareTo(than) < 0;
    }
}

package io.gridplay.http;

import io.gridplay.engine.Refusal;
import io.gridplay.http.json.Fields;
import io.gridplay.http.json.Page;
import io.gridplay.http.json.PageSize;
import io.gridplay.http.openapi.Trait;
import io.gridplay.play.Actor;
import io.gridplay.ranking.Position;
import io.gridplay.ranking.RankedPage;
import io.gridplay.ranking.Rankings;
import jakarta.inject.Singleton;
import java.util.UUID;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what the calls with {@link Trait#RANKING} have in common: {@code bots}, {@code around} and the page. */
@Singleton
public class RankingPages {
    /** A checked request for a page. */
    public final class Wanted {
        private final String list;
        private final boolean bots;
        private final int limit;
        private final long @Nullable [] cursor;
        private final @Nullable UUID around;

        private Wanted(Call call, String list) {
            Query query = call.query();
            this.list = list;
            bots = query.isTrue("bots");
            limit = query.limit(PageSize.LEADERBOARD);
            cursor = query.cursor(bots + list, Position.NUMBERS);
            String player = query.single("around");
            if (player != null && cursor != null) {
                throw Refusal.invalid("around", "cannot go with cursor. Leave it out to read on from a page");
            }
            around = player == null ? null : playerNamed(player, call.actor());
        }

        public boolean bots() {
            return bots;
        }

        /** Runs inside {@link CurrentCall#query}. */
        public <D, T> Page<T> read(Class<D> details, Function<RankedPage.Item<D>, T> show) {
            RankedPage<D> page = around != null
                    ? rankings.around(list, bots, around, limit, details)
                    : rankings.page(list, bots, cursor == null ? null : Position.fromNumbers(cursor), limit, details);
            Position last = page.last();
            return new Page<>(
                    page.items().stream().map(show).toList(),
                    last == null ? null : Cursor.encode(bots + list, last.toNumbers()));
        }
    }

    private final Rankings rankings;

    RankingPages(Rankings rankings) {
        this.rankings = rankings;
    }

    public Wanted wanted(Call call, String list) {
        return new Wanted(call, list);
    }

    private static UUID playerNamed(String text, Actor actor) {
        if (!text.equalsIgnoreCase("me")) {
            return Ids.parse(text)
                    .orElseThrow(() -> Refusal.invalid(
                            "around", "must be a player's id or \"me\", not \"" + Fields.shorten(text) + "\""));
        }
        if (actor.role() == Actor.Role.SPECTATOR) {
            throw Refusal.unauthorized("around=me needs your token. Send it, or give a player's id.");
        }
        return actor.requirePlayer();
    }
}

package io.gridplay.minesweeper.challenge;

import static java.util.concurrent.CompletableFuture.completedFuture;

import io.gridplay.db.Database;
import io.gridplay.db.Share;
import io.gridplay.minesweeper.Minesweeper;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.play.Actor;
import io.gridplay.play.GameRegistry;
import io.gridplay.play.Games;
import io.gridplay.ranking.Entry;
import io.gridplay.ranking.Rankings;
import io.gridplay.results.ResultListener;
import io.gridplay.results.Settlement;
import io.gridplay.results.Settler;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the results of challenges in ranked lists: one of ended attempts, and a live one that has those still playing too.
 *
 * <p>An attempt is ranked when its result is settled. A move ranks nothing, so whoever reads a list first brings it up
 * to date. Both write under the settler's lock, and only what is newer than the list has.
 */
@Singleton
public class Standings implements ResultListener {
    /**
     * What a list keeps of an attempt besides its position. It is stored as JSON, so these names never change.
     *
     * @param progress the share of safe cells that are open
     */
    public record Details(String status, long elapsedMs, double progress) {}

    /** How many unended attempts a reader of a live or final list checks. */
    private static final int MOST_CHECKED = 10_000;

    /** Any other reader checks as many as a class has, and leaves a crowd to the settler. */
    private static final int FEW_CHECKED = 100;

    private static final int STEP = 200;

    private final Database database;
    private final Games<State, ?> games;
    private final ChallengeTable challenges;
    private final AttemptTable attempts;
    private final Rankings rankings;

    /** The settler is made from its listeners, and this is one. */
    private final Provider<Settler> settler;

    Standings(
            Database database,
            GameRegistry registry,
            ChallengeTable challenges,
            AttemptTable attempts,
            Rankings rankings,
            Provider<Settler> settler) {
        this.database = database;
        games = registry.of(Minesweeper.RULES);
        this.challenges = challenges;
        this.attempts = attempts;
        this.rankings = rankings;
        this.settler = settler;
    }

    /** The name of the ranked list that this reader is shown. Its details are {@link Details}. */
    public static String listFor(Challenge challenge, Actor reader) {
        return list(challenge, seesLive(challenge, reader), reader.group());
    }

    /** Brings that list up to date. */
    public CompletableFuture<?> refresh(Challenge challenge, Actor reader) {
        Share share = reader.share().get();
        boolean live = seesLive(challenge, reader);
        int checked = live || !challenge.isSealed() ? MOST_CHECKED : FEW_CHECKED;
        return database.query(share, () -> attempts.outdated(challenge.id(), checked, live))
                .thenCompose(outdated -> rankGames(outdated, share));
    }

    @Override
    public void settle(List<Settlement> settlements) {
        rank(settlements.stream()
                .map(Settlement::result)
                .filter(result -> result.challengeId() != null)
                .map(Report::of)
                .toList());
    }

    /** In the transaction that deletes a challenge. */
    void dropHere(Challenge challenge) {
        settler.get().lock();
        lists(challenge, true, attempts.groups(challenge.id())).forEach(rankings::drop);
    }

    private CompletableFuture<?> rankGames(List<UUID> ids, Share share) {
        if (ids.isEmpty()) {
            return completedFuture(true);
        }
        int step = Math.min(ids.size(), STEP);
        return AttemptGames.each(ids.subList(0, step), id -> games.current(id).thenApply(Report::of))
                .thenCompose(reports -> database.transaction(share, () -> {
                    settler.get().lock();
                    rank(reports);
                    return true;
                }))
                .thenCompose(done -> rankGames(ids.subList(step, ids.size()), share));
    }

    private void rank(List<Report> reports) {
        if (reports.isEmpty()) {
            return;
        }
        Set<UUID> news = attempts.noteRanked(reports);
        Map<UUID, Challenge> known = new HashMap<>();
        List<Entry> entries = new ArrayList<>();
        for (Report report : reports) {
            if (news.contains(report.gameId())) {
                Challenge challenge = known.computeIfAbsent(
                        report.challengeId(), id -> challenges.find(id).orElseThrow());
                lists(
                                challenge,
                                report.isFinal(),
                                Stream.ofNullable(report.group()).toList())
                        .forEach(list -> entries.add(report.entryIn(list)));
            }
        }
        rankings.putAlone(entries);
    }

    private static boolean seesLive(Challenge challenge, Actor reader) {
        return challenge.race() || challenge.isMadeBy(reader);
    }

    /** The general lists and those of these groups, without any that nobody is shown. */
    private static Set<String> lists(Challenge challenge, boolean ofEndedToo, List<String> groups) {
        Set<String> lists = new HashSet<>();
        List<@Nullable String> scopes = new ArrayList<>(groups);
        scopes.add(null);
        for (String group : scopes) {
            if (challenge.maker() != null) {
                lists.add(list(challenge, true, group));
            }
            if (ofEndedToo && !challenge.race()) {
                lists.add(list(challenge, false, group));
            }
        }
        return lists;
    }

    /** All the attempts at a group's own challenge are that group's, so it needs no list apart. */
    private static String list(Challenge challenge, boolean live, @Nullable String group) {
        String general = "challenge/" + challenge.id() + (live ? "/live" : "/ended");
        return group == null || challenge.group() != null ? general : general + " " + group;
    }
}

package io.gridplay.minesweeper.halloffame;

import static java.util.Objects.requireNonNull;

import io.gridplay.engine.Refusal;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Stats;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.play.Game;
import io.gridplay.ranking.Entry;
import io.gridplay.ranking.Position;
import io.gridplay.store.Envelope;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A won, ranked game.
 *
 * @param automated whether it was won too fast for a person
 */
public record Score(
        UUID gameId,
        UUID player,
        Leaderboard leaderboard,
        @Nullable String group,
        long elapsedMs,
        Instant finishedAt,
        boolean automated,
        Details details) {

    /**
     * What a list keeps of a score besides its position. It is stored as JSON, so these names never change.
     *
     * @param name null until the player enters it
     */
    public record Details(@Nullable String name, int moves, int bbbv) {}

    static Score of(Game<State> game, @Nullable String name) {
        State state = game.state();
        if (state.status() != Status.WON) {
            throw notRanked("Only a won game has a score.");
        }
        if (!state.ranked()) {
            throw notRanked(
                    "This game is unranked. Win a preset with its own rules, alone and in more than one reveal, with no seed,"
                            + " no hint, and never a full but wrong set of flags where flags win.");
        }
        Envelope envelope = game.envelope();
        Stats stats = requireNonNull(state.stats());
        return new Score(
                game.id(),
                envelope.creator(),
                Leaderboard.of(
                        requireNonNull(state.settings().preset()),
                        state.settings().noGuess()),
                envelope.origin().group(),
                envelope.elapsedMs(),
                requireNonNull(envelope.finishedAt()),
                stats.isTooFastForPeople(envelope.elapsedMs()),
                new Details(name, state.moves(), stats.bbbv()));
    }

    static Refusal notRanked(String detail) {
        return Refusal.conflict("not-ranked", detail);
    }

    public Position position() {
        return new Position(elapsedMs, finishedAt, gameId);
    }

    /** One for each list that it belongs in. */
    List<Entry> entries() {
        return Stream.concat(entriesIn(null), group == null ? Stream.empty() : entriesIn(group))
                .toList();
    }

    Entry entry(Period period, @Nullable String inGroup) {
        String list = leaderboard.list(period, Period.dayOf(finishedAt), inGroup);
        return new Entry(list, player, automated, position(), details);
    }

    private Stream<Entry> entriesIn(@Nullable String inGroup) {
        return Stream.of(Period.values()).map(period -> entry(period, inGroup));
    }
}

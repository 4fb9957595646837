package io.gridplay.minesweeper.challenge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Names;
import io.gridplay.minesweeper.rules.State;
import io.gridplay.minesweeper.rules.Status;
import io.gridplay.play.Game;
import io.gridplay.ranking.Entry;
import io.gridplay.ranking.Position;
import io.gridplay.store.Envelope;
import io.gridplay.store.GameResult;
import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An attempt at one version, as its challenge's results need it. */
record Report(
        UUID challengeId,
        UUID gameId,
        UUID player,
        @Nullable String group,
        String status,
        Instant at,
        long elapsedMs,
        Progress progress) {

    /** More milliseconds than any win takes, so that all the rest rank behind the winners. */
    private static final long NOT_WON = 1L << 50;

    static Report of(Game<State> game) {
        Envelope envelope = game.envelope();
        return new Report(
                requireNonNull(envelope.origin().challengeId()),
                game.id(),
                envelope.creator(),
                envelope.origin().group(),
                envelope.status(),
                requireNonNullElse(envelope.finishedAt(), envelope.changedAt()),
                envelope.elapsedMs(),
                Progress.of(game));
    }

    static Report of(GameResult result) {
        return new Report(
                requireNonNull(result.challengeId()),
                result.gameId(),
                result.players().get(0).id(),
                result.group(),
                result.status(),
                result.finishedAt(),
                result.elapsedMs(),
                result.detailsAs(Progress.class));
    }

    boolean isFinal() {
        return !status.equals(Names.of(Status.PLAYING));
    }

    Entry entryIn(String list) {
        long score = status.equals(Names.of(Status.WON)) ? elapsedMs : NOT_WON - progress.opened();
        double share = (double) progress.opened() / progress.safeCells();
        return new Entry(
                list,
                player,
                progress.automated(),
                new Position(score, at, gameId),
                new Standings.Details(status, elapsedMs, share));
    }
}

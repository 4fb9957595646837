package io.gridplay.tictactoe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.gridplay.engine.Cell;
import io.gridplay.engine.Change;
import io.gridplay.engine.Codec;
import io.gridplay.engine.Command;
import io.gridplay.engine.Outcome;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Seat;
import io.gridplay.testing.SeededContext;
import io.gridplay.tictactoe.rules.EndReason;
import io.gridplay.tictactoe.rules.Fact;
import io.gridplay.tictactoe.rules.Opponent;
import io.gridplay.tictactoe.rules.Settings;
import io.gridplay.tictactoe.rules.Side;
import io.gridplay.tictactoe.rules.State;
import io.gridplay.tictactoe.rules.TimeControl;
import io.gridplay.tictactoe.rules.Variant;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of time, with no service: each test hands them the time. */
class ClockRulesTest {
    private static final TicTacToe RULES = TicTacToe.RULES;
    private static final Codec<State, Fact> CODEC = RULES.codec();
    private static final Variant LARGEST = new Variant(25, 25, 25, true);

    private final SplittableRandom random = new SplittableRandom(1);
    private Instant now = Instant.parse("2027-01-01T00:00:00Z");
    private State state;

    /** Keeps its own accounts of each side's time, from what was spent and from the moves that are on the board. */
    @ParameterizedTest
    @CsvSource({"20,3,false", "5,0,false", "10,0,true", "1209600,0,true"})
    void noSequenceOfOffersAndUndosGainsTime(int seconds, int increment, boolean perMove) {
        int undos = 0;
        for (int game = 0; game < 60; game++) {
            begin(invited(new TimeControl(seconds, increment, perMove)));
            move();
            move();
            long[] left = {seconds * 1000L, seconds * 1000L};
            Deque<Long> earned = new ArrayDeque<>();
            for (int step = 0; step < 200; step++) {
                int mover = state.toMove().ordinal();
                long thought = random.nextLong(left[mover] / 4 + 1);
                now = now.plusMillis(thought);
                left[mover] -= thought;
                int before = state.moveCount();

                anyCommand();

                if (state.endReason() != null) {
                    break;
                } else if (state.moveCount() > Math.max(before, 2)) {
                    earned.push(perMove ? seconds * 1000L - left[mover] : increment * 1000L);
                    left[mover] += earned.peek();
                } else if (state.moveCount() < before && !earned.isEmpty()) {
                    left[1 - mover] -= earned.pop();
                    undos++;
                }
                assertThat(new long[] {state.millisLeft(Side.X, now), state.millisLeft(Side.O, now)})
                        .isEqualTo(left);
                assertThat(state.deadline())
                        .isEqualTo(now.plusMillis(left[state.toMove().ordinal()]))
                        .isAfter(now);
            }
        }
        assertThat(undos).isGreaterThan(100);
    }

    @Test
    void betweenFriendsNothingIsDueUntilBothHaveMoved() {
        begin(invited(TimeControl.withIncrement(60, 2)));
        now = now.plus(Duration.ofDays(9));
        move();
        assertThat(state.deadline()).isNull();
        now = now.plus(Duration.ofDays(9));
        assertThat(state.millisLeft(Side.O, now)).isEqualTo(60_000);

        move();

        assertThat(state.deadline()).isEqualTo(now.plusSeconds(60));
    }

    @ParameterizedTest
    @CsvSource({"600,false,30", "5,true,30", "90,true,90"})
    void strangersHaveALimitOnTheirFirstMovesThatNoUndoRenews(int seconds, boolean perMove, int limit) {
        begin(Settings.ofSeek(LARGEST, new TimeControl(seconds, 0, perMove), new Settings.Seek(false, 120)));
        assertThat(state.deadline()).isEqualTo(now.plusSeconds(limit));
        now = now.plusSeconds(20);
        move();
        assertThat(state.deadline()).isEqualTo(now.plusSeconds(limit));

        play(Side.X, new Undo(null));
        play(Side.O, new Undo(null));

        assertThat(state.deadline()).isEqualTo(now.plusSeconds(limit - 20));
        timeOut(Duration.ZERO);
        assertThat(RULES.outcome(state).results()).containsExactly(Outcome.Result.NONE, Outcome.Result.NONE);
    }

    @ParameterizedTest
    @CsvSource({"0,TIMEOUT,O", "6000,TIMEOUT,O", "6001,ABORTED,"})
    void anOutageOfMoreThanATenthOfTheTurnAborts(long outageMillis, EndReason reason, Side winner) {
        begin(invited(TimeControl.withIncrement(60, 0)));
        move();
        move();

        timeOut(Duration.ofMillis(outageMillis));

        assertThat(state.endReason()).isEqualTo(reason);
        assertThat(state.winner()).isEqualTo(winner);
        assertThat(state.deadline()).isNull();
    }

    @Test
    void anUndoThatWouldLoseOnTimeIsRefused() {
        begin(invited(TimeControl.withIncrement(1, 10)));
        for (int i = 0; i < 4; i++) {
            move();
        }
        now = now.plusSeconds(5);
        play(Side.X, new Undo(null));
        play(Side.O, new Undo(null));

        assertThatThrownBy(() -> play(Side.O, new Undo(null))).hasMessageContaining("X has none left");
    }

    @Test
    void aFreshStateThatFormatOneCanHoldKeepsItsBytes() {
        Settings settings =
                new Settings(new Variant(3, 4, 3, false), Side.X, Opponent.REMOTE, Side.O, null, null, null);

        assertThat(CODEC.encodeState(State.fresh(settings))).containsExactly(1, 3, 4, 3, 1, 2, 2, 0, 0, 0, 1, 0, 0);
    }

    private static Settings invited(TimeControl control) {
        return new Settings(LARGEST, Side.X, Opponent.REMOTE, null, null, control, null);
    }

    private void begin(Settings settings) {
        state = State.fresh(settings);
        accept(RULES.opening().decide(state, Seat.CREATOR, context(Duration.ZERO)));
        now = now.plusSeconds(7);
        accept(RULES.join(state, context(Duration.ZERO)));
    }

    private void anyCommand() {
        Side side = random.nextBoolean() ? Side.X : Side.O;
        try {
            switch (random.nextInt(8)) {
                case 0, 1 -> move();
                case 2, 3, 4 -> play(side, new Undo(null));
                case 5 -> play(side, new Undo(OfferAction.values()[random.nextInt(3)]));
                default -> play(side, new Draw(random.nextInt(4) == 0 ? OfferAction.OFFER : OfferAction.DECLINE));
            }
        } catch (Refusal refused) {
            assertThat(refused.code()).isIn("no-offer", "already-offered", "nothing-to-undo");
        }
    }

    private void move() {
        int cell = random.ints(0, 625)
                .filter(any -> state.board().at(any) == null)
                .findFirst()
                .orElseThrow();
        play(state.toMove(), new Place(Cell.of(cell, 25)));
    }

    private void play(Side side, Command<State, Fact> command) {
        Seat seat = new Seat(state.settings().playAs() == side ? 0 : 1);
        accept(command.decide(state, seat, context(Duration.ZERO)));
    }

    private void timeOut(Duration outage) {
        now = state.deadline();
        accept(RULES.timeOut(state, context(outage)));
    }

    /** Goes on from what would be stored, having checked that the stored facts lead to the same. */
    private void accept(Change<State, Fact> change) {
        byte[] stored = CODEC.encodeState(change.state());
        State replayed = RULES.apply(state, CODEC.decodeFacts(CODEC.encodeFacts(change.facts())));
        assertThat(CODEC.encodeState(replayed)).isEqualTo(stored);
        state = CODEC.decodeState(stored);
        assertThat(state.drawOffer()).isEqualTo(change.state().drawOffer());
        assertThat(state.undoOffer()).isEqualTo(change.state().undoOffer());
        assertThat(state.settings()).isEqualTo(change.state().settings());
    }

    private SeededContext context(Duration outage) {
        return new SeededContext(random, now, outage);
    }
}

package io.gridplay.tictactoe.rules;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game of tic-tac-toe. Immutable.
 *
 * <p>The players' time starts once both have moved. Until then, the clock of a paired game holds what each side has
 * left for its first move, and that of any other game stands still.
 */
public final class State {
    /** One move for each side. They are made before the clocks start, so they never earn time. */
    private static final int OPENING_MOVES = 2;

    private final Settings settings;
    private final Moves moves;
    private final boolean seatFree;
    private final Offer undoOffer;
    private final Offer drawOffer;
    private final @Nullable Clock clock;
    private final @Nullable Ending ending;

    /** {@code ending} is null unless the game ended in a way that the board does not show */
    State(
            Settings settings,
            Moves moves,
            boolean seatFree,
            Offer undoOffer,
            Offer drawOffer,
            @Nullable Clock clock,
            @Nullable Ending ending) {
        this.settings = settings;
        this.moves = moves;
        this.seatFree = seatFree;
        this.undoOffer = undoOffer;
        this.drawOffer = drawOffer;
        this.clock = clock;
        this.ending = ending;
    }

    public static State fresh(Settings settings) {
        return empty(settings, settings.opponent() == Opponent.REMOTE);
    }

    /** The same players again. Those of a rated game always change sides. */
    public State rematch() {
        return empty(settings.rated() ? settings.swapped() : settings, false);
    }

    /** This rematch with the sides changed, unless it is rated and so has them changed already. */
    public State swapped() {
        return settings.rated() ? this : empty(settings.swapped(), false);
    }

    private static State empty(Settings settings, boolean seatFree) {
        TimeControl control = settings.clock();
        Clock clock = control == null ? null : Clock.of(control.firstMoveMillis(), 0);
        return new State(settings, new Moves(settings, new int[0], 0), seatFree, Offer.NONE, Offer.NONE, clock, null);
    }

    /** A fact that presses the clock, if there is one. */
    public Fact timedFact(Fact.Type type, @Nullable Side side, int cell, Instant now) {
        return new Fact(type, side, cell, clock == null ? 0 : now.toEpochMilli() - clock.since());
    }

    public State after(Fact fact) {
        return switch (fact.type()) {
            case MOVE -> moved(fact);
            case UNDO -> undone(fact);
            case OFFER_UNDO -> offering(undoOffer.madeBy(sideOf(fact)), drawOffer);
            case DECLINE_UNDO ->
                offering(undoOffer.barring(requireNonNull(undoOffer.by())).declined(), drawOffer);
            case OFFER_DRAW ->
                offering(undoOffer, drawOffer.madeBy(sideOf(fact)).barring(sideOf(fact)));
            case DECLINE_DRAW -> offering(undoOffer, drawOffer.declined());
            case ACCEPT_DRAW -> ended(EndReason.AGREED, null);
            case RESIGN -> ended(EndReason.RESIGNED, fact.side());
            case TIMEOUT -> ended(EndReason.TIMEOUT, fact.side());
            case ABORT -> ended(EndReason.ABORTED, null);
            case JOIN -> prepared(settings.playingAs(sideOf(fact).other()), false, fact);
            case ASSIGN_SIDE -> prepared(settings.playingAs(sideOf(fact)), seatFree, fact);
            case START -> prepared(settings, seatFree, fact);
        };
    }

    private static Side sideOf(Fact fact) {
        return requireNonNull(fact.side());
    }

    private State moved(Fact move) {
        Moves longer = moves.plus(move.cell(), settings);
        Clock pressed = pressed(move);
        if (pressed != null && moves.count() >= OPENING_MOVES) {
            pressed = pressed.rewarded(toMove(), control());
        } else if (pressed != null && !bothHaveMoved() && longer.count() == OPENING_MOVES) {
            pressed = Clock.of(control().millis(), pressed.since());
        }
        return new State(settings, longer, false, Offer.NONE, drawOffer.afterMoveBy(toMove()), pressed, null);
    }

    /** Only remote games have clocks, and an undo in one takes back a single move. */
    private State undone(Fact undo) {
        Clock pressed = pressed(undo);
        if (pressed != null && moves.count() > OPENING_MOVES) {
            pressed = pressed.unrewarded(toMove().other(), control());
        }
        return new State(settings, moves.before(undo.cell(), settings), false, Offer.NONE, drawOffer, pressed, null);
    }

    private @Nullable Clock pressed(Fact fact) {
        return clock == null ? null : clock.spent(toMove(), fact.millis());
    }

    private State offering(Offer undo, Offer draw) {
        return new State(settings, moves, false, undo, draw, clock, null);
    }

    private State ended(EndReason reason, @Nullable Side loser) {
        return new State(settings, moves, seatFree, Offer.NONE, Offer.NONE, clock, new Ending(reason, loser));
    }

    private State prepared(Settings next, boolean stillFree, Fact fact) {
        Clock waited = clock == null ? null : clock.waited(fact.millis());
        return new State(next, moves, stillFree, undoOffer, drawOffer, waited, null);
    }

    private TimeControl control() {
        return requireNonNull(settings.clock());
    }

    public Status status() {
        if (endReason() == null) {
            return seatFree ? Status.WAITING : Status.PLAYING;
        }
        return winner() == null ? Status.DRAW : Status.WON;
    }

    public @Nullable EndReason endReason() {
        if (ending != null) {
            return ending.reason();
        }
        if (!line().isEmpty()) {
            return EndReason.LINE;
        }
        return moves.count() == board().size() ? EndReason.FULL : null;
    }

    public @Nullable Side winner() {
        if (ending != null) {
            return ending.loser() == null ? null : ending.loser().other();
        }
        return line().isEmpty() ? null : toMove().other();
    }

    /** When the game ends if nobody acts. */
    public @Nullable Instant deadline() {
        Settings.Seek seek = settings.seek();
        if (clock == null || endReason() != null || (seek == null && !bothHaveMoved())) {
            return null;
        }
        long allowed = seek != null && seatFree ? seek.waitSeconds() * 1000L : clock.left(toMove());
        return Instant.ofEpochMilli(clock.since() + allowed);
    }

    /** When the side to move got the turn, in a game with a clock. */
    public Instant turnStartedAt() {
        return Instant.ofEpochMilli(requireNonNull(clock).since());
    }

    /** What a side's clock shows, in a game that has one, at a time that is no later than the game's end. */
    public long millisLeft(Side side, Instant at) {
        if (!bothHaveMoved()) {
            return control().millis();
        }
        long running =
                side == toMove() ? at.toEpochMilli() - requireNonNull(clock).since() : 0;
        return Math.max(0, requireNonNull(clock).left(side) - running);
    }

    public Side toMove() {
        return settings.sideOfMove(moves.count());
    }

    public Settings settings() {
        return settings;
    }

    public Board board() {
        return moves.board();
    }

    /** The winning run; empty if there is none. */
    public List<Integer> line() {
        return moves.line();
    }

    public int moveCount() {
        return moves.count();
    }

    /** The cell of the move at this position in the game, counted from 0. */
    public int move(int position) {
        return moves.cell(position);
    }

    /** The most marks that the board has held, which no undo lowers. */
    public int mostMoves() {
        return moves.most();
    }

    /** Ever, whatever was undone since. */
    public boolean bothHaveMoved() {
        return moves.most() >= OPENING_MOVES;
    }

    /** Whether a remote game has no second player. It stays so if it is aborted. */
    public boolean isSeatFree() {
        return seatFree;
    }

    public Offer undoOffer() {
        return undoOffer;
    }

    /** An offer does not outlast the game, though its maker's own move may end that. */
    public Offer drawOffer() {
        return endReason() == null ? drawOffer : Offer.NONE;
    }

    @Nullable
    Clock clock() {
        return clock;
    }

    @Nullable
    Ending ending() {
        return ending;
    }
}

package io.gridplay.play;

import static java.util.Objects.requireNonNullElse;

import io.gridplay.engine.Change;
import io.gridplay.engine.Command;
import io.gridplay.engine.Effort;
import io.gridplay.engine.Refusal;
import io.gridplay.engine.Rules;
import io.gridplay.engine.Seat;
import io.gridplay.store.Envelope;
import io.gridplay.store.LogEntry;
import io.gridplay.store.Origin;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The operations whose reply is the game as they left it. */
final class Operations<S, F> {
    private final Rules<S, F> rules;
    private final History<S, F> history;

    Operations(Rules<S, F> rules, History<S, F> history) {
        this.rules = rules;
        this.history = history;
    }

    Operation<S, F, Game<S>> play(Command<S, F> command) {
        return new OnGame() {
            @Override
            public Seat admit(Draft<S, F> draft, Actor actor) {
                Seat seat = super.admit(draft, actor);
                command.authorize(draft.state(), seat);
                command.validate(draft.state());
                return seat;
            }

            @Override
            public void check(Draft<S, F> draft) {
                draft.checkNotOver();
                if (!command.isAllowedWhileWaiting()) {
                    draft.checkNotWaiting();
                }
                draft.checkRoomFor(1);
            }

            @Override
            public Effort effort(S state) {
                return command.effort(state);
            }

            @Override
            void change(Draft<S, F> draft, Step step) {
                Change<S, F> change = command.decide(draft.state(), step.seat(), step.context());
                if (change.facts().isEmpty()) {
                    draft.recordKey(step, null);
                } else {
                    draft.checkRoomFor(change.facts().size());
                    draft.advance(change, step);
                }
            }
        };
    }

    /** Accepted past the limit on actions. */
    Operation<S, F, Game<S>> resign() {
        return new OnGame() {
            @Override
            public Seat admit(Draft<S, F> draft, Actor actor) {
                return seatThatMayEnd(draft.game(), actor);
            }

            @Override
            void change(Draft<S, F> draft, Step step) {
                draft.checkNotOver();
                draft.checkNotWaiting();
                draft.advance(rules.resign(draft.state(), step.seat(), step.context()), step);
            }
        };
    }

    /** The invite is null where the service has chosen the game. */
    Operation<S, F, Game<S>> join(UUID player, @Nullable String invite) {
        return new OnGame() {
            @Override
            public Seat admit(Draft<S, F> draft, Actor actor) {
                Envelope game = draft.game().envelope();
                if (invite != null && !opens(invite, game.origin())) {
                    throw Refusal.forbidden("That is not this game's invite. Ask its creator for the right one.");
                }
                return requireNonNullElse(
                        game.seatOf(player), new Seat(game.players().size()));
            }

            @Override
            void change(Draft<S, F> draft, Step step) {
                Envelope game = draft.game().envelope();
                if (game.seatOf(player) != null) {
                    draft.recordKey(step, null);
                    return;
                }
                if (!rules.hasFreeSeat(draft.state())) {
                    throw Refusal.conflict(
                            "seat-taken", "Someone else has taken the seat. You can still watch the game.");
                }
                draft.checkNotOver();
                draft.checkRoomFor(1);
                draft.advance(game.withPlayer(player), rules.join(draft.state(), step.context()), step);
            }
        };
    }

    Operation<S, F, Game<S>> leave() {
        return new OnGame() {
            @Override
            void change(Draft<S, F> draft, Step step) {
                if (!draft.game().isOver()) {
                    Change<S, F> change = rules.leave(draft.state(), step.seat(), step.context());
                    if (!change.facts().isEmpty()) {
                        draft.advance(change, step);
                    }
                }
            }
        };
    }

    Operation<S, F, Game<S>> timeOut() {
        return new OnGame() {
            @Override
            void change(Draft<S, F> draft, Step step) {
                if (!draft.game().isOver()) {
                    draft.advance(rules.timeOut(draft.state(), step.context()), step);
                }
            }
        };
    }

    /** It need not end the game: every round on an overdue game starts with that. */
    Operation<S, F, Game<S>> ringAlarm() {
        return new OnGame() {
            @Override
            void change(Draft<S, F> draft, Step step) {
                draft.noteAlarmRang();
            }
        };
    }

    Operation<S, F, Game<S>> delete() {
        return new OnGame() {
            @Override
            public Seat admit(Draft<S, F> draft, Actor actor) {
                return seatThatMayEnd(draft.game(), actor);
            }

            @Override
            void change(Draft<S, F> draft, Step step) {
                if (draft.game().envelope().players().size() > 1) {
                    throw Refusal.conflict("shared-game", "The game is the other player's too. Resign it instead.");
                }
                // Otherwise deleting would be a way out of a loss.
                if (rules.isStarted(draft.state()) && !draft.game().isOver()) {
                    draft.advance(rules.resign(draft.state(), step.seat(), step.context()), step);
                }
                draft.delete();
            }

            @Override
            public boolean needsLock() {
                return true;
            }
        };
    }

    static <S> Seat seatThatMayEnd(Game<S> game, Actor actor) {
        Seat seat = actor.seatIn(game.envelope());
        if (!game.rules().mayEnd(game.state(), seat)) {
            throw Refusal.forbidden("Only the game's creator can resign, restart or delete it.");
        }
        return seat;
    }

    /** Compares hashes, so that the time it takes tells nothing of the invite. */
    private static boolean opens(String invite, Origin game) {
        UUID hash = Secrets.hash(invite);
        return hash.equals(game.oldInviteHash()) || (game.invite() != null && hash.equals(Secrets.hash(game.invite())));
    }

    private abstract class OnGame implements Operation<S, F, Game<S>> {
        abstract void change(Draft<S, F> draft, Step step);

        @Override
        public Seat admit(Draft<S, F> draft, Actor actor) {
            return actor.seatIn(draft.game().envelope());
        }

        @Override
        public CompletableFuture<Game<S>> repeat(Game<S> game, LogEntry first, Actor actor) {
            return history.at(game, first.version(), actor);
        }

        @Override
        public Game<S> apply(Draft<S, F> draft, Step step) {
            change(draft, step);
            return draft.game();
        }
    }
}

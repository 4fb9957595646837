package io.gridplay.http;

import io.gridplay.play.Actor;
import io.gridplay.players.Player;
import org.jspecify.annotations.Nullable;

/** Who is calling. {@code player} is null unless it is a player. */
public record Identity(Actor actor, @Nullable Player player) {}

package io.gridplay.play;

/** The game that a restart made. {@code isNew} is false when an earlier restart had made it already. */
public record Restarted<S>(Game<S> game, boolean isNew) {}

package io.gridplay.ranking;

import java.util.UUID;

/**
 * A player's result in one list.
 *
 * @param list an ASCII name that starts with the feature's own, such as "rating/15x15/5"
 * @param automated whether the result itself shows that a program played, whatever its player is marked as
 * @param details what a page shows of it besides its position. It is stored as JSON.
 */
public record Entry(String list, UUID player, boolean automated, Position position, Object details) {}

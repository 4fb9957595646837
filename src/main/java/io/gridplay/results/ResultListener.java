package io.gridplay.results;

import java.util.List;

/**
 * A bean that is told of every game that ends, once and in the order of the feed. It runs in the settler's transaction,
 * so what it writes there is stored together with the results or not at all.
 */
public interface ResultListener {
    /** Gets the results of every kind of game, up to some hundreds at a time. */
    void settle(List<Settlement> settlements);
}

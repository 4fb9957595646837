package io.gridplay.db;

import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Says when the next batch may start. Where commits are quick, one batch at a time is fastest, since batches are then
 * largest. Where they wait for a slow disk or a standby, several are kept in flight, a moment apart, so that they share
 * flushes and the waiting overlaps with the work.
 */
final class Pacer {
    private static final long SLOW_NANOS = 1_100_000;
    private static final long GAP_NANOS = 400_000;

    /** Batches count as slow if most of so many were. Any one may be large, or catch another's flush. */
    private static final int WINDOW = 128;

    private final Lock lock = new ReentrantLock();
    private final Condition batchEnded = lock.newCondition();
    private final Condition turnedSlow = lock.newCondition();
    private int endedInWindow;
    private int slowInWindow;
    private boolean slow;
    private int inFlight;
    private long lastStart;

    /** The threads beyond the first wait here. */
    void awaitSlowBatches() throws InterruptedException {
        lock.lock();
        try {
            while (!slow) {
                turnedSlow.await();
            }
        } finally {
            lock.unlock();
        }
    }

    void awaitStart() throws InterruptedException {
        lock.lock();
        try {
            long left = lastStart + GAP_NANOS - System.nanoTime();
            while (inFlight > 0 && left > 0) {
                left = batchEnded.awaitNanos(left);
            }
            inFlight++;
            lastStart = System.nanoTime();
        } finally {
            lock.unlock();
        }
    }

    void ended(long tookNanos) {
        lock.lock();
        try {
            inFlight--;
            batchEnded.signal();
            slowInWindow += tookNanos > SLOW_NANOS ? 1 : 0;
            if (++endedInWindow == WINDOW) {
                slow = slowInWindow > WINDOW / 2;
                endedInWindow = 0;
                slowInWindow = 0;
                if (slow) {
                    turnedSlow.signalAll();
                }
            }
        } finally {
            lock.unlock();
        }
    }
}

package io.gridplay.store;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A game as it is stored.
 *
 * @param rev random at every write. A version cannot guard a write: after a restore, versions repeat.
 * @param alarm when a replica will next look at its deadline
 */
public record GameRow(
        Envelope envelope,
        long rev,
        byte[] state,
        LogTail tail,
        @Nullable Instant alarm) {}

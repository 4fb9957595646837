package io.gridplay.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;

public final class Eventually {
    private Eventually() {}

    /** For what the service does in the background. */
    public static void holds(ThrowingRunnable assertion) {
        await().atMost(Request.PATIENCE)
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(50))
                .pollInSameThread()
                .untilAsserted(assertion);
    }
}

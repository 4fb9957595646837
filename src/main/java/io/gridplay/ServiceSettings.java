package io.gridplay;

import io.smallrye.config.ConfigMapping;
import java.util.Optional;

/** The {@code GRIDPLAY_…} variables. docs/operating.md says what each means. */
@ConfigMapping(prefix = "gridplay")
public interface ServiceSettings {
    String dataDir();

    int createsPerSecond();

    Optional<String> retention();

    Optional<String> serviceKeys();

    Optional<String> operatorKeys();

    Optional<String> oidcIssuer();

    Optional<String> oidcAudience();

    boolean anonymous();
}

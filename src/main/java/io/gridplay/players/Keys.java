package io.gridplay.players;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.gridplay.ServiceSettings;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.security.MessageDigest;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The keys of backends and of the operator, from the settings. */
@Singleton
@Startup
public class Keys {
    private static final int SHORTEST = 32;

    private final List<byte[]> service;
    private final List<byte[]> operator;

    Keys(ServiceSettings settings) {
        service = read(settings.serviceKeys(), "GRIDPLAY_SERVICE_KEYS");
        operator = read(settings.operatorKeys(), "GRIDPLAY_OPERATOR_KEYS");
        if (service.stream().anyMatch(key -> isOperatorKey(new String(key, UTF_8)))) {
            throw new IllegalArgumentException(
                    "GRIDPLAY_SERVICE_KEYS and GRIDPLAY_OPERATOR_KEYS have a key in common. Give each its own.");
        }
    }

    /** Its place among the service keys, which tells one backend from another; -1 if it is none of them. */
    public int serviceKeyNumber(String credential) {
        return indexOf(credential, service);
    }

    public boolean isOperatorKey(String credential) {
        return indexOf(credential, operator) >= 0;
    }

    /** The time that it takes depends on the keys' lengths alone. */
    private static int indexOf(String credential, List<byte[]> keys) {
        for (int i = 0; i < keys.size(); i++) {
            if (MessageDigest.isEqual(keys.get(i), credential.getBytes(UTF_8))) {
                return i;
            }
        }
        return -1;
    }

    private static List<byte[]> read(Optional<String> setting, String name) {
        List<String> keys = setting.stream()
                .flatMap(text -> Stream.of(text.split(",", -1)))
                .map(String::strip)
                .filter(key -> !key.isEmpty())
                .toList();
        for (int i = 0; i < keys.size(); i++) {
            if (!VisibleAscii.matches(keys.get(i), SHORTEST, Integer.MAX_VALUE)) {
                throw new IllegalArgumentException(("Key %s of %s must have %s or more characters from ! to ~. Keys are"
                                + " separated by commas, and \"openssl rand -hex 32\" makes one.")
                        .formatted(i + 1, name, SHORTEST));
            }
        }
        return keys.stream().map(key -> key.getBytes(UTF_8)).toList();
    }
}

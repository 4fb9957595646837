package io.gridplay.play;

import io.gridplay.engine.KeyedRandom;
import io.gridplay.engine.Sha256;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.UUID;
import java.util.random.RandomGenerator;

/** Tokens and invites, and the hashes that are stored in the place of keys. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int TOKEN_BYTES = 24;
    private static final int INVITE_BYTES = 18;

    private Secrets() {}

    public static String newToken() {
        return text(randomBytes(TOKEN_BYTES));
    }

    static String newInvite() {
        return text(randomBytes(INVITE_BYTES));
    }

    /** Randomness that what it has given does not give away. */
    public static RandomGenerator newRandom() {
        return new KeyedRandom(randomBytes(KeyedRandom.KEY_BYTES));
    }

    /** The first 128 bits of SHA-256. */
    static UUID hash(String text) {
        ByteBuffer digest = ByteBuffer.wrap(Sha256.of(text));
        return new UUID(digest.getLong(), digest.getLong());
    }

    private static byte[] randomBytes(int count) {
        byte[] bytes = new byte[count];
        RANDOM.nextBytes(bytes);
        return bytes;
    }

    private static String text(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}

package dev.hotboard.query.list;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Names content by 128 bits of its SHA-256. */
final class Digest {
    private static final int BYTES = 16;

    private Digest() {}

    static byte[] of(byte[] content) {
        try {
            return Arrays.copyOf(MessageDigest.getInstance("SHA-256").digest(content), BYTES);
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }

    static String hexOf(byte[] content) {
        return HexFormat.of().formatHex(of(content));
    }
}

package dev.hotboard.notifications;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** An event's id as AMQP's {@code message-id}. */
final class MessageId {
    private static final int MAX_BYTES = 255;

    private MessageId() {}

    /** The id itself if it fits. Otherwise its digest, which has more characters than any id and so equals none. */
    static String of(String eventId) {
        byte[] id = eventId.getBytes(UTF_8);
        if (id.length <= MAX_BYTES) {
            return eventId;
        }
        try {
            return "sha256:"
                    + HexFormat.of()
                            .formatHex(MessageDigest.getInstance("SHA-256").digest(id));
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }
}

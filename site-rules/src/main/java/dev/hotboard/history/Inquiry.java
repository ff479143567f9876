package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import java.time.Duration;

/**
 * A question to the ranker, which alone can look into the history. It travels as the header {@link #HEADER} of a record on
 * the events topic, and each partition's {@link Pushes} come back through Redis.
 *
 * @param subject the id of an article, or of a user
 */
public record Inquiry(String id, boolean isAboutUser, String subject) {
    public static final String HEADER = "hotboard-inquiry";
    /** After this, nobody waits for the answer. */
    public static final Duration LIFETIME = Duration.ofSeconds(30);

    public static Inquiry read(byte[] value) {
        BytesIn in = Formats.reader(value);
        return new Inquiry(in.text(), in.flag(), in.text());
    }

    public byte[] toBytes() {
        return Formats.writer(128).text(id).flag(isAboutUser).text(subject).toArray();
    }
}

package dev.hotboard.plumbing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.header.internals.RecordHeaders;
import org.jspecify.annotations.Nullable;

/**
 * Why a record is on the dead-letter topic. The record keeps its key and value; these travel as its headers.
 *
 * @param consumer the role that gave up on it
 * @param origin where it stood, as {@code topic-partition@offset}
 */
public record DeadLetter(String consumer, String origin, String reason) {
    /** The largest dead letter: any record of the events topic, and the headers. */
    public static final int MAX_BYTES = 8 << 20;

    private static final int MAX_PART_BYTES = 3 << 20;
    private static final String CONSUMER = "hotboard.consumer";
    private static final String ORIGIN = "hotboard.origin";
    private static final String REASON = "hotboard.reason";

    /** As much of a key or a value as a letter can carry. Kafka limits the original's size only after compression. */
    public static byte @Nullable [] fit(byte @Nullable [] part) {
        return part == null || part.length <= MAX_PART_BYTES ? part : Arrays.copyOf(part, MAX_PART_BYTES);
    }

    public static DeadLetter from(Headers headers) {
        return new DeadLetter(text(headers, CONSUMER), text(headers, ORIGIN), text(headers, REASON));
    }

    public Headers toHeaders() {
        return new RecordHeaders()
                .add(CONSUMER, consumer.getBytes(UTF_8))
                .add(ORIGIN, origin.getBytes(UTF_8))
                .add(REASON, reason.getBytes(UTF_8));
    }

    private static String text(Headers headers, String name) {
        Header header = headers.lastHeader(name);
        return header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
    }
}

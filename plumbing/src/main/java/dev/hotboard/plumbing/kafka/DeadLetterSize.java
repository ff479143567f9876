package dev.hotboard.plumbing.kafka;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps a dead letter under {@link DeadLetter#MAX_BYTES}. Kafka limits the original's size only after compression. */
public final class DeadLetterSize {
    private static final int MAX_PART_BYTES = 3 << 20;

    private DeadLetterSize() {}

    /** As much of a key or a value as a letter can carry. */
    public static byte @Nullable [] fit(byte @Nullable [] part) {
        return part == null || part.length <= MAX_PART_BYTES ? part : Arrays.copyOf(part, MAX_PART_BYTES);
    }
}

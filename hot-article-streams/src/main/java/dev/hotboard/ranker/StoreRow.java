package dev.hotboard.ranker;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A key with its value, or with null for its deletion. */
final class StoreRow {
    static final Comparator<StoreRow> BY_KEY = (left, right) -> Arrays.compareUnsigned(left.key, right.key);

    static final byte[] NO_BYTES = {};

    private final byte[] key;
    private final byte @Nullable [] value;

    StoreRow(byte[] key, byte @Nullable [] value) {
        this.key = key;
        this.value = value;
    }

    /** A row whose key says it all. */
    static StoreRow presence(byte[] key) {
        return new StoreRow(key, NO_BYTES);
    }

    static StoreRow deletion(byte[] key) {
        return new StoreRow(key, null);
    }

    byte[] key() {
        return key;
    }

    byte[] value() {
        return Objects.requireNonNull(value);
    }

    int size() {
        return key.length + (value == null ? 0 : value.length);
    }

    boolean isDeletion() {
        return value == null;
    }
}

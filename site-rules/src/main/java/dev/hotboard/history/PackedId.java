package dev.hotboard.history;

import static java.nio.charset.StandardCharsets.UTF_16BE;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An event's or a user's id, held as a number if it is one. Counters and ids that start with a time rise in its order.
 *
 * @param text null for a number
 */
public record PackedId(long number, @Nullable String text) implements Comparable<PackedId> {
    private static final int MAX_DIGITS = 19;
    private static final byte NUMBER = 1;
    private static final byte TEXT = 2;

    public static PackedId of(String id) {
        boolean isNumber = id.length() <= MAX_DIGITS && (id.length() == 1 || !id.startsWith("0"));
        long number = 0;
        for (int i = 0; isNumber && i < id.length(); i++) {
            int digit = id.charAt(i) - '0';
            number = number * 10 + digit;
            // Nineteen digits overflow at most once, which gives a negative number.
            isNumber = digit >= 0 && digit <= 9 && number >= 0;
        }
        return isNumber && !id.isEmpty() ? new PackedId(number, null) : new PackedId(0, id);
    }

    public static PackedId read(BytesIn in) {
        long number = in.number();
        return number >= 0 ? new PackedId(number, null) : new PackedId(0, in.text());
    }

    public void writeTo(BytesOut out) {
        if (text == null) {
            out.number(number);
        } else {
            out.number(-1).text(text);
        }
    }

    /** Bytes that sort as the ids do. None is the start of another. */
    public byte[] toKey() {
        if (text == null) {
            return ByteBuffer.allocate(1 + Long.BYTES)
                    .put(NUMBER)
                    .putLong(number)
                    .array();
        }
        return ByteBuffer.allocate(2 + Character.BYTES * text.length())
                .put(TEXT)
                .put((byte) text.length())
                .put(text.getBytes(UTF_16BE))
                .array();
    }

    @Override
    public int compareTo(PackedId other) {
        if (text == null || other.text == null) {
            return text != null ? 1 : other.text != null ? -1 : Long.compare(number, other.number);
        }
        return text.length() != other.text.length() ? text.length() - other.text.length() : text.compareTo(other.text);
    }

    @Override
    public String toString() {
        return text == null ? Long.toString(number) : text;
    }
}

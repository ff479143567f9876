package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.nio.ByteBuffer;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An event's or a user's id, held as a number or a UUID if it is one. Numbers sort first, then UUIDs, then other texts by their
 * length. So counters and ids that start with a time rise in its order.
 *
 * @param number the number, or a UUID's first half
 * @param rest a UUID's second half; 0 for any other id
 * @param text null for a number and for a UUID
 */
public record PackedId(long number, long rest, @Nullable String text) implements Comparable<PackedId> {
    private static final int MAX_DIGITS = 19;
    private static final int UUID_LENGTH = 36;
    private static final byte NUMBER = 1;
    private static final byte UUID_BITS = 2;
    private static final byte TEXT = 3;

    public static PackedId of(long number) {
        return new PackedId(number, 0, null);
    }

    public static PackedId of(String id) {
        if (id.length() == UUID_LENGTH) {
            return ofUuidOrText(id);
        }
        boolean isNumber = id.length() <= MAX_DIGITS && (id.length() == 1 || !id.startsWith("0"));
        long number = 0;
        for (int i = 0; isNumber && i < id.length(); i++) {
            int digit = id.charAt(i) - '0';
            number = number * 10 + digit;
            // Nineteen digits overflow at most once, which gives a negative number.
            isNumber = digit >= 0 && digit <= 9 && number >= 0;
        }
        return isNumber && !id.isEmpty() ? of(number) : new PackedId(0, 0, id);
    }

    /** Only the spelling in lower case is packed, since another is another id. */
    private static PackedId ofUuidOrText(String id) {
        if (id.charAt(8) == '-' && id.charAt(13) == '-' && id.charAt(18) == '-' && id.charAt(23) == '-') {
            try {
                UUID bits = UUID.fromString(id);
                if (bits.getLeastSignificantBits() != 0 && bits.toString().equals(id)) {
                    return new PackedId(bits.getMostSignificantBits(), bits.getLeastSignificantBits(), null);
                }
            } catch (IllegalArgumentException otherText) {
                return new PackedId(0, 0, id);
            }
        }
        return new PackedId(0, 0, id);
    }

    public static PackedId read(BytesIn in) {
        long number = in.number();
        if (number >= 0) {
            return of(number);
        }
        return number == -UUID_BITS ? new PackedId(in.fixed(), in.fixed(), null) : new PackedId(0, 0, in.text());
    }

    /** Reads what {@link #toKey} wrote. */
    static PackedId ofKey(ByteBuffer key) {
        return switch (key.get()) {
            case NUMBER -> of(key.getLong());
            case UUID_BITS -> new PackedId(key.getLong(), key.getLong(), null);
            default ->
                new PackedId(
                        0, 0, key.position(key.position() + 1).asCharBuffer().toString());
        };
    }

    public boolean isNumber() {
        return text == null && rest == 0;
    }

    public void writeTo(BytesOut out) {
        if (text != null) {
            out.number(-TEXT).text(text);
        } else if (rest != 0) {
            out.number(-UUID_BITS).fixed(number).fixed(rest);
        } else {
            out.number(number);
        }
    }

    /** Bytes that sort as the ids do. None is the start of another. */
    public byte[] toKey() {
        if (text != null) {
            ByteBuffer key = ByteBuffer.allocate(2 + Character.BYTES * text.length());
            key.put(TEXT).put((byte) text.length()).asCharBuffer().put(text);
            return key.array();
        }
        ByteBuffer key = ByteBuffer.allocate(1 + (rest == 0 ? 1 : 2) * Long.BYTES);
        key.put(form()).putLong(number);
        return (rest == 0 ? key : key.putLong(rest)).array();
    }

    @Override
    public int compareTo(PackedId other) {
        if (text != null && other.text != null) {
            return text.length() != other.text.length()
                    ? text.length() - other.text.length()
                    : text.compareTo(other.text);
        }
        if (form() != other.form()) {
            return form() - other.form();
        }
        return number != other.number
                ? Long.compareUnsigned(number, other.number)
                : Long.compareUnsigned(rest, other.rest);
    }

    @Override
    public String toString() {
        if (text != null) {
            return text;
        }
        return rest == 0 ? Long.toString(number) : new UUID(number, rest).toString();
    }

    private byte form() {
        return text != null ? TEXT : rest != 0 ? UUID_BITS : NUMBER;
    }
}

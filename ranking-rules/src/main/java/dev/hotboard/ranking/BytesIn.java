package dev.hotboard.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads what {@link BytesOut} wrote. */
public final class BytesIn {
    /** The version of every value that the first release stored. */
    public static final byte VERSION = 1;

    private final byte[] buffer;
    private int position = 1;

    /** @throws IllegalStateException if another release wrote the value in a format that this one does not know */
    public BytesIn(byte[] buffer) {
        this(VERSION, buffer);
    }

    /** For a value of another version than the first. */
    public BytesIn(byte version, byte[] buffer) {
        if (buffer[0] != version) {
            throw new IllegalStateException("Stored rankings have format " + buffer[0] + ", and this release reads "
                    + version + ". Run the release that wrote them, or a newer one.");
        }
        this.buffer = buffer;
    }

    public boolean hasMore() {
        return position < buffer.length;
    }

    public long number() {
        long zigzag = 0;
        for (int shift = 0; ; shift += 7) {
            byte next = buffer[position++];
            zigzag |= (next & 0x7fL) << shift;
            if (next >= 0) {
                return (zigzag >>> 1) ^ -(zigzag & 1);
            }
        }
    }

    public long fixed() {
        position += Long.BYTES;
        return ByteBuffer.wrap(buffer).getLong(position - Long.BYTES);
    }

    /** Goes on from where the writer had that {@linkplain BytesOut#size size}. */
    public BytesIn at(int size) {
        position = size;
        return this;
    }

    public boolean flag() {
        return number() != 0;
    }

    public byte[] bytes() {
        int length = (int) number();
        position += length;
        return Arrays.copyOfRange(buffer, position - length, position);
    }

    public void skipBytes() {
        int length = (int) number();
        position += length;
    }

    public String text() {
        int length = (int) number();
        position += length;
        return new String(buffer, position - length, length, UTF_8);
    }

    public @Nullable String optionalText() {
        return flag() ? text() : null;
    }

    Counts counts() {
        return new Counts(number(), number(), number());
    }

    Description description() {
        return new Description(text(), text(), optionalText());
    }
}

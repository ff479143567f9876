package dev.hotboard.ranking;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Writes a stored value: a version byte, then zigzag varints and length-prefixed bytes. */
public final class BytesOut {
    private static final int MAX_NUMBER_BYTES = 10;

    private byte[] buffer;
    private int size;

    public BytesOut() {
        this(256);
    }

    public BytesOut(int expectedBytes) {
        this(BytesIn.VERSION, expectedBytes);
    }

    /** For a value of another version than the first. */
    public BytesOut(byte version, int expectedBytes) {
        buffer = new byte[expectedBytes];
        buffer[size++] = version;
    }

    public BytesOut number(long value) {
        reserve(MAX_NUMBER_BYTES);
        long rest = (value << 1) ^ (value >> 63);
        while ((rest & ~0x7fL) != 0) {
            buffer[size++] = (byte) (rest | 0x80);
            rest >>>= 7;
        }
        buffer[size++] = (byte) rest;
        return this;
    }

    /** For a number whose bits are random, which takes less room and time so. */
    public BytesOut fixed(long value) {
        reserve(Long.BYTES);
        ByteBuffer.wrap(buffer).putLong(size, value);
        size += Long.BYTES;
        return this;
    }

    public BytesOut flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public BytesOut bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, buffer, size, value.length);
        size += value.length;
        return this;
    }

    public BytesOut text(String value) {
        return bytes(value.getBytes(UTF_8));
    }

    public BytesOut optionalText(@Nullable String value) {
        return value == null ? flag(false) : flag(true).text(value);
    }

    BytesOut counts(Counts value) {
        return number(value.likes()).number(value.comments()).number(value.views());
    }

    BytesOut description(Description value) {
        return text(value.title()).text(value.boardId()).optionalText(value.url());
    }

    public int size() {
        return size;
    }

    public byte[] toArray() {
        return Arrays.copyOf(buffer, size);
    }

    private void reserve(int more) {
        if (size + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, Math.max(size + more, buffer.length * 2));
        }
    }
}

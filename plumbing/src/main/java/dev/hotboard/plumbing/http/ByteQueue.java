package dev.hotboard.plumbing.http;

import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * A queue of bytes in small arrays, so that it grows without copying and shrinks as it is read. Any thread may clear
 * it, since under load the one that fills it may not run again for seconds.
 */
final class ByteQueue extends OutputStream {
    private static final int MAX_BLOCK = 32 << 10;

    private final Deque<ByteBuffer> buffer = new ArrayDeque<>(2);
    private long size;
    private long memory;

    synchronized void append(ByteBuffer bytes) {
        while (bytes.hasRemaining()) {
            if (size == memory) {
                int length = (int) Math.min(MAX_BLOCK, Math.max(bytes.remaining(), size));
                buffer.add(ByteBuffer.allocate(length));
                memory += length;
            }
            ByteBuffer block = buffer.getLast();
            int length = Math.min(block.remaining(), bytes.remaining());
            block.put(bytes.slice(bytes.position(), length));
            bytes.position(bytes.position() + length);
            size += length;
        }
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        append(ByteBuffer.wrap(bytes, offset, length));
    }

    @Override
    public void write(int one) {
        write(new byte[] {(byte) one}, 0, 1);
    }

    /** The first block, or an empty one if there is none. */
    synchronized ByteBuffer remove() {
        if (buffer.isEmpty()) {
            return ByteBuffer.allocate(0);
        }
        ByteBuffer block = buffer.remove().flip();
        size -= block.remaining();
        memory -= block.capacity();
        return block;
    }

    synchronized void clear() {
        buffer.clear();
        size = 0;
        memory = 0;
    }

    synchronized boolean isEmpty() {
        return size == 0;
    }

    synchronized long size() {
        return size;
    }

    synchronized long memory() {
        return memory;
    }
}

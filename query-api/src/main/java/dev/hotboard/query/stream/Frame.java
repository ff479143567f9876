package dev.hotboard.query.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.query.list.RenderedList;
import jakarta.servlet.ServletOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The bytes of one event, which all its listeners share. */
final class Frame {
    static final Frame HEARTBEAT = new Frame(": heartbeat\n\n".getBytes(UTF_8));

    /** A script cannot see a comment. An event needs some data to be seen. */
    static final Frame STILL_CURRENT = new Frame("event: heartbeat\ndata: {}\n\n".getBytes(UTF_8));

    private final byte[] bytes;

    private Frame(byte[] bytes) {
        this.bytes = bytes;
    }

    static Frame of(RenderedList list) {
        ByteArrayOutputStream event = new ByteArrayOutputStream();
        try {
            event.writeBytes("event: ranking\ndata: ".getBytes(UTF_8));
            list.json().transferTo(event);
            event.writeBytes("\n\n".getBytes(UTF_8));
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return new Frame(event.toByteArray());
    }

    void writeTo(ServletOutputStream out) throws IOException {
        out.write(bytes);
    }
}

package dev.hotboard.app.rejects;

import dev.hotboard.events.Text;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something that was set aside. Every text but the id may be a sender's own.
 *
 * @param content all of it, or at least the start
 */
record Reject(String id, Instant at, String origin, String reason, long bytes, String content) {
    String line() {
        return Text.printable(String.join("  ", id, at.toString(), origin, reason, Text.quote(content)));
    }

    List<String> details() {
        return Stream.of(
                        "id:      " + id,
                        "at:      " + at,
                        "origin:  " + origin,
                        "reason:  " + reason,
                        "bytes:   " + bytes,
                        "content: " + content)
                .map(Text::printable)
                .toList();
    }
}

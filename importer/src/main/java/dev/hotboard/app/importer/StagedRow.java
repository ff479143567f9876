package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.InvalidEventException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/**
 * A checked row on its way through the sort. Its key brings an article's rows together, and among them those that are
 * identical or share an event id, in the file's order.
 *
 * @param identity the row's own event id, or else its fingerprint
 */
record StagedRow(Standing standing, String identity, RowPlace place, Event event) {
    enum Standing {
        OWN_ID,
        NO_ID,
        /** No row, but one of the totals in a row. */
        TOTAL,
        /** Not to be sent, but it still tells when its article began. */
        EXPIRED
    }

    static StagedRow of(Standing standing, RowPlace place, Event event) {
        return new StagedRow(
                standing, standing == Standing.NO_ID ? DerivedIds.fingerprint(event) : event.eventId(), place, event);
    }

    static StagedRow decode(Map.Entry<byte[], byte[]> entry) {
        byte[] key = entry.getKey();
        int textLength = key.length - 2 * Long.BYTES;
        String[] parts = new String(key, 0, textLength, StandardCharsets.UTF_8).split("\0", -1);
        try {
            return new StagedRow(
                    Standing.valueOf(parts[1]),
                    parts[2],
                    new RowPlace(
                            ByteBuffer.wrap(key).getLong(textLength),
                            ByteBuffer.wrap(key).getLong(textLength + Long.BYTES)),
                    EventJson.read(entry.getValue()));
        } catch (InvalidEventException checkedBefore) {
            throw new IllegalStateException(checkedBefore);
        }
    }

    byte[] key() {
        // No id holds a control character.
        byte[] text = (event.articleId() + '\0' + standing + '\0' + identity + '\0').getBytes(StandardCharsets.UTF_8);
        return ByteBuffer.allocate(text.length + 2 * Long.BYTES)
                .put(text)
                .putLong(place.line())
                .putLong(place.item())
                .array();
    }

    byte[] value() {
        return EventJson.write(event);
    }

    boolean isTwinOf(StagedRow other) {
        return standing == other.standing && identity.equals(other.identity);
    }
}

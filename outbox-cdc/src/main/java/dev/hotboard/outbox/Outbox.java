package dev.hotboard.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.PreparedBatch;

/** The writing side of the {@code outbox} table, which {@code Database.migrate("outbox")} creates. */
public final class Outbox {
    private Outbox() {}

    /** Adds the event to the caller's transaction: it is published if, and only if, that transaction commits. */
    public static void append(Handle transaction, Event event) {
        appendAll(transaction, List.of(event));
    }

    /** {@link #append} for several events, in one statement where the connection rewrites batches. */
    public static void appendAll(Handle transaction, List<Event> events) {
        try (PreparedBatch rows =
                transaction.prepareBatch("INSERT INTO outbox (event_type, payload, shard_key) VALUES (?, ?, ?)")) {
            for (Event event : events) {
                rows.add(
                        event.type().name(),
                        new String(EventJson.write(event), UTF_8),
                        event.articleId().hashCode());
            }
            rows.execute();
        }
    }
}

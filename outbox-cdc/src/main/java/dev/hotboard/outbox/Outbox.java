package dev.hotboard.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import org.jdbi.v3.core.Handle;

/** The writing side of the {@code outbox} table, which {@code Database.migrate("outbox")} creates. */
public final class Outbox {
    private Outbox() {}

    /** Adds the event to the caller's transaction: it is published if, and only if, that transaction commits. */
    public static void append(Handle transaction, Event event) {
        transaction.execute(
                "INSERT INTO outbox (event_type, payload, shard_key) VALUES (?, ?, ?)",
                event.type().name(),
                new String(EventJson.write(event), UTF_8),
                event.articleId().hashCode());
    }
}

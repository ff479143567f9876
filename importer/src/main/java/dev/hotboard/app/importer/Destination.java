package dev.hotboard.app.importer;

import dev.hotboard.events.Event;
import dev.hotboard.projection.StoredTallies;
import java.util.List;
import java.util.Map;

/** Where an import goes. A failure is a {@code StartupException}. */
interface Destination extends AutoCloseable {
    /** The end of a dry run: it keeps nothing and knows no article. */
    Destination NOWHERE = events -> {};

    /** Returns once the events are safe. */
    void send(List<Event> events);

    /** What is already known of these articles. */
    default StoredTallies find(List<String> articleIds) {
        return new StoredTallies(Map.of(), true);
    }

    @Override
    default void close() {}
}

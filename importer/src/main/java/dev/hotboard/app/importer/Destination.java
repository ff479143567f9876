package dev.hotboard.app.importer;

import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.projection.StoredArticles;
import java.util.List;
import java.util.Optional;

/** Where an import goes. A failure is a {@code StartupException}. */
interface Destination extends AutoCloseable {
    /** The end of a dry run: it keeps nothing and knows no article. */
    Destination NOWHERE = events -> {};

    /** Returns once the events are safe. */
    void send(List<Event> events);

    /** How far back the rankers keep single events. */
    default AgeLimit history() {
        return AgeLimit.history(0);
    }

    /** What is already known of these articles; nothing if there is nobody to ask. */
    default Optional<StoredArticles> find(List<String> articleIds) {
        return Optional.empty();
    }

    @Override
    default void close() {}
}

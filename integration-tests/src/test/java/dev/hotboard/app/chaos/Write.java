package dev.hotboard.app.chaos;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.time.Instant;

/**
 * One request to change the board. Every article, like, comment and view has a user of its own, by which MySQL can be
 * asked about it.
 *
 * @param articleId empty for a creation that got no answer
 */
record Write(EventType type, String articleId, long user, Payload payload, Instant sent) {
    Write(EventType type, String articleId, long user, Payload payload) {
        this(type, articleId, user, payload, Instant.now());
    }

    /** This creation, with the id and the time that the board gave it. */
    Write created(String id, Instant at) {
        return new Write(type, id, user, payload, at);
    }

    Event asEvent(int sequence) {
        return new Event("%09d".formatted(sequence), type, articleId, sent, payload);
    }
}

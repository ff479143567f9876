package dev.hotboard.notifications;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload.Description;

/** An {@code ARTICLE_CREATED} event with its payload. */
record CreationEvent(Event event, Description article) {}

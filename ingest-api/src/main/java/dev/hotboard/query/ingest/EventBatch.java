package dev.hotboard.query.ingest;

import dev.hotboard.events.AgeLimit;
import dev.hotboard.events.Event;
import dev.hotboard.events.InvalidEventException;
import dev.hotboard.plumbing.http.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The events of one request, and what is wrong with them. */
final class EventBatch {
    static final int MAX_EVENTS = 10_000;
    static final int MAX_ERRORS = 100;

    record LineError(int line, String detail) {}

    private final Instant now;
    private final AgeLimit limit;
    private final List<Event> events = new ArrayList<>();
    private final List<LineError> errors = new ArrayList<>();
    private int trimmed;

    EventBatch(Instant now, AgeLimit limit) {
        this.now = now;
        this.limit = limit;
    }

    void add(int line, Event event) throws InvalidEventException {
        if (events.size() + errors.size() >= MAX_EVENTS) {
            fault(line, "a batch holds at most " + MAX_EVENTS + " events; split it");
            throw refusal();
        }
        if (event.type().isModeration()) {
            throw new InvalidEventException(
                    "type " + event.type() + " comes only from the admin's routes and from import");
        }
        limit.check(event, now);
        events.add(event);
    }

    void noteTrimmed() {
        trimmed++;
    }

    /** Of how many events something malformed was left out. */
    int trimmed() {
        return trimmed;
    }

    /** Notes an error, and refuses the batch at once if no more would be reported. */
    void fault(int line, String detail) {
        errors.add(new LineError(line, detail));
        if (errors.size() == MAX_ERRORS) {
            throw refusal();
        }
    }

    /** @throws Problem if any line is wrong */
    List<Event> events() {
        if (!errors.isEmpty()) {
            throw refusal();
        }
        return events;
    }

    private Problem refusal() {
        LineError first = errors.get(0);
        return Problem.badRequest("No event was taken. Line " + first.line() + ": " + first.detail())
                .with("errors", errors);
    }
}

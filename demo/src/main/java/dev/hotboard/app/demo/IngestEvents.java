package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Sends what the board has no route for, tags and the demo's own signals, as a site's backend would. */
final class IngestEvents {
    private record Event(
            String eventId, String type, String articleId, Instant occurredAt, Map<String, Object> payload) {}

    private final @Nullable DemoClient ingest;
    private final Clock clock;

    /** @param ingest bears the ingest token; with null, nothing is sent */
    IngestEvents(@Nullable DemoClient ingest, Clock clock) {
        this.ingest = ingest;
        this.clock = clock;
    }

    /** Safe to repeat. The event is dated just after the creation, so that it never undoes an edit. */
    void tag(JsonNode article, List<String> tags) throws IOException, InterruptedException {
        Instant created = Instant.parse(article.path("createdAt").asText());
        Map<String, Object> description =
                Map.of("title", article.path("title"), "boardId", article.path("boardId"), "tags", tags);
        send(List.of(new Event(
                "demo-tags", "ARTICLE_UPDATED", article.path("id").asText(), created.plusMillis(1), description)));
    }

    /** Replaces what this reader thought of the article before. */
    void setOpinion(String article, String user, boolean downvotes, boolean saves)
            throws IOException, InterruptedException {
        send(List.of(signal(article, user, "downvotes", downvotes), signal(article, user, "saves", saves)));
    }

    private Event signal(String article, String user, String name, boolean isGiven) {
        Map<String, Object> state = Map.of("signal", name, "key", user, "userId", user, "count", isGiven ? 1 : 0);
        return new Event(UUID.randomUUID().toString(), "SIGNAL_SET", article, clock.instant(), state);
    }

    private void send(List<Event> events) throws IOException, InterruptedException {
        if (ingest != null) {
            ingest.call("POST", "/api/events", events);
        }
    }
}

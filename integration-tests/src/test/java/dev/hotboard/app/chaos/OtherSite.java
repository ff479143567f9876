package dev.hotboard.app.chaos;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventJson;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * Posts batches of events from the last three days, each until it is acknowledged. Every third time it repeats an
 * earlier batch, which a ranker that has since died may have counted. For one thread.
 */
final class OtherSite {
    private static final List<EventType> ENGAGEMENT =
            List.of(ARTICLE_LIKED, ARTICLE_LIKED, ARTICLE_UNLIKED, COMMENT_CREATED, ARTICLE_VIEWED);
    private static final int BATCH = 10;

    private final Visitors visitors;
    private final ApiClient ingest;
    private final Ledger ledger;
    private final UnaryOperator<Event> asRepeat;
    private final List<List<Event>> delivered = new ArrayList<>();
    private List<Event> pending = List.of();
    private final AtomicInteger repeatedEvents = new AtomicInteger();

    OtherSite(Visitors visitors, ApiClient ingest, Ledger ledger, UnaryOperator<Event> asRepeat) {
        this.visitors = visitors;
        this.ingest = ingest;
        this.ledger = ledger;
        this.asRepeat = asRepeat;
    }

    void act(Random random) {
        if (!pending.isEmpty()) {
            flush();
        } else if (delivered.isEmpty() || random.nextInt(3) > 0) {
            pending = newBatch(random);
            flush();
        } else if (post(delivered.get(random.nextInt(delivered.size())).stream()
                .map(asRepeat)
                .toList())) {
            repeatedEvents.addAndGet(BATCH);
        }
    }

    /** Whether every batch has now been acknowledged. */
    boolean flush() {
        if (!pending.isEmpty() && post(pending)) {
            ledger.ingested().addAll(pending);
            delivered.add(pending);
            pending = List.of();
        }
        return pending.isEmpty();
    }

    int repeatedEvents() {
        return repeatedEvents.get();
    }

    private List<Event> newBatch(Random random) {
        int number = delivered.size();
        List<Event> batch = new ArrayList<>();
        Payload text = new Payload.Description("Post " + number, "board-" + random.nextInt(3));
        batch.add(new Event("created", ARTICLE_CREATED, "post-" + number, lately(random), text));
        while (batch.size() < BATCH) {
            batch.add(new Event(
                    number + "-" + batch.size(),
                    ENGAGEMENT.get(random.nextInt(ENGAGEMENT.size())),
                    "post-" + random.nextInt(number + 1),
                    lately(random),
                    Payload.Engagement.ONE));
        }
        return batch;
    }

    private boolean post(List<Event> batch) {
        String lines = batch.stream()
                .map(event -> new String(EventJson.write(event), UTF_8))
                .collect(Collectors.joining("\n"));
        return visitors.call(ingest, "POST", "/api/events", lines)
                .filter(reply -> reply.status() == 202)
                .isPresent();
    }

    private static Instant lately(Random random) {
        return Instant.now().minusMillis(random.nextLong(Duration.ofDays(3).toMillis()));
    }
}

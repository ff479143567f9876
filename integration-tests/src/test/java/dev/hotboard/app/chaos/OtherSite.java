package dev.hotboard.app.chaos;

import static dev.hotboard.events.EventType.ARTICLE_CREATED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static dev.hotboard.events.EventType.SIGNAL_SET;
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
    static final List<String> USERS = List.of("ann", "bob", "cy", "di", "ed");
    static final List<String> TAGS = List.of("x", "y", "z");

    private static final List<EventType> ENGAGEMENT = List.of(
            ARTICLE_LIKED, ARTICLE_LIKED, ARTICLE_UNLIKED, COMMENT_CREATED, ARTICLE_VIEWED, SIGNAL_SET, SIGNAL_SET);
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
        Payload text = new Payload.Description(
                "Post " + number,
                "board-" + random.nextInt(3),
                anyOf(USERS, random),
                null,
                null,
                TAGS.subList(random.nextInt(2), 1 + random.nextInt(3)));
        batch.add(new Event("created", ARTICLE_CREATED, "post-" + number, lately(random), text));
        while (batch.size() < BATCH) {
            EventType type = anyOf(ENGAGEMENT, random);
            // Mostly the oldest, so that users come back to an article.
            int article = (int) ((number + 1) * Math.pow(random.nextDouble(), 3));
            batch.add(new Event(
                    number + "-" + batch.size(), type, "post-" + article, lately(random), payload(type, random)));
        }
        return batch;
    }

    private static Payload payload(EventType type, Random random) {
        String user = anyOf(USERS, random);
        return type == SIGNAL_SET
                ? new Payload.Signal("votes", user, new Payload.Engagement(user, random.nextInt(3)))
                : new Payload.Engagement(random.nextInt(3) == 0 ? null : user, 1);
    }

    private static <T> T anyOf(List<T> choices, Random random) {
        return choices.get(random.nextInt(choices.size()));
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

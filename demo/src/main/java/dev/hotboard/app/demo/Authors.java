package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Fills each day's list at once, and then adds an article now and then. */
final class Authors {
    static final int ENOUGH_FOR_A_DAY = 12;
    private static final Duration PAUSE = Duration.ofMinutes(2);

    private final DemoClient api;
    private final IngestEvents events;
    private final Clock clock;
    private final Random random;
    private Instant due = Instant.MIN;
    private LocalDate filledDay = LocalDate.MIN;
    private final List<DemoTexts.Topic> unused = new ArrayList<>();
    private int owed;

    /** @param clock in the zone of the lists' dates */
    Authors(DemoClient api, IngestEvents events, Clock clock, Random random) {
        this.api = api;
        this.events = events;
        this.clock = clock;
        this.random = random;
    }

    boolean writeIfDue(DemoClient writer) throws IOException, InterruptedException {
        LocalDate today = LocalDate.now(clock);
        if (!today.equals(filledDay)) {
            takeStock(today);
        }
        if (owed <= 0 && clock.instant().isBefore(due)) {
            return false;
        }
        if (unused.isEmpty()) {
            unused.addAll(DemoTexts.TOPICS);
        }
        DemoTexts.Topic topic = unused.remove(random.nextInt(unused.size()));
        JsonNode article = topic.writeAs(writer);
        owed--;
        due = clock.instant().plus(PAUSE);
        events.tag(article, topic.tags());
        return true;
    }

    static LocalDate dayOf(JsonNode article, Clock clock) {
        return LocalDate.ofInstant(Instant.parse(article.path("createdAt").asText()), clock.getZone());
    }

    private void takeStock(LocalDate today) throws IOException, InterruptedException {
        JsonNode newest = api.call("GET", "/api/articles?size=100").path("articles");
        unused.clear();
        unused.addAll(DemoTexts.TOPICS);
        owed = ENOUGH_FOR_A_DAY;
        for (JsonNode article : newest) {
            if (DemoTexts.isForReaders(article) && dayOf(article, clock).equals(today)) {
                owed--;
                Optional<DemoTexts.Topic> topic = DemoTexts.topicOf(article);
                if (topic.isPresent()) {
                    unused.remove(topic.get());
                    // The last run may have stopped between writing and tagging it.
                    events.tag(article, topic.get().tags());
                }
            }
        }
        filledDay = today;
        due = clock.instant().plus(PAUSE);
    }
}

package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Fills each day's list at once, and then adds an article now and then. */
final class Authors {
    static final int ENOUGH_FOR_A_DAY = 12;
    private static final Duration PAUSE = Duration.ofMinutes(2);

    private final DemoClient api;
    private final Clock clock;
    private final Random random;
    private Instant due = Instant.MIN;
    private LocalDate filledDay = LocalDate.MIN;
    private final List<DemoTexts.Topic> unused = new ArrayList<>();
    private int owed;

    /** @param clock in the zone of the lists' dates */
    Authors(DemoClient api, Clock clock, Random random) {
        this.api = api;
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
        writer.call(
                "POST",
                "/api/articles",
                Map.of("title", topic.title(), "content", topic.content(), "boardId", topic.board()));
        owed--;
        due = clock.instant().plus(PAUSE);
        return true;
    }

    private void takeStock(LocalDate today) throws IOException, InterruptedException {
        JsonNode newest = api.call("GET", "/api/articles?size=100").path("articles");
        unused.clear();
        unused.addAll(DemoTexts.TOPICS);
        owed = ENOUGH_FOR_A_DAY;
        for (JsonNode article : newest) {
            Instant created = Instant.parse(article.path("createdAt").asText());
            if (DemoTexts.isOnDemoBoard(article)
                    && LocalDate.ofInstant(created, clock.getZone()).equals(today)) {
                owed--;
                unused.removeIf(
                        topic -> topic.title().equals(article.path("title").asText()));
            }
        }
        filledDay = today;
        due = clock.instant().plus(PAUSE);
    }
}

package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * A few accounts that write one poor article a day, like it, and comment on it until it leads the daily list. They go
 * by the board's own count of its comments, which an exclusion leaves as it is, so they do not make up for a member who
 * is excluded. They send no views, since the board's views name no user and would outlast an exclusion.
 */
final class Ring {
    private static final double LEAD = 1.25;
    private static final int HEAD_START = 20;

    private final DemoClient api;
    private final DemoAccounts accounts;
    private final Clock clock;
    private final Random random;
    private LocalDate day = LocalDate.MIN;
    private @Nullable String article;

    /** @param clock in the zone of the lists' dates */
    Ring(DemoClient api, DemoAccounts accounts, Clock clock, Random random) {
        this.api = api;
        this.accounts = accounts;
        this.clock = clock;
        this.random = random;
    }

    /** Today's, unless it has been deleted. */
    Optional<String> article() {
        return Optional.ofNullable(article);
    }

    void push() throws IOException, InterruptedException {
        try {
            LocalDate today = LocalDate.now(clock);
            if (!today.equals(day)) {
                article = launch(today);
                day = today;
            }
            if (article != null) {
                keepAhead(article);
            }
        } catch (DemoClient.Refusal refusal) {
            switch (refusal.status()) {
                case 401 -> DemoTexts.RING.forEach(accounts::logOut);
                // The admin has deleted the article, or erased its writer.
                case 404 -> article = null;
                default -> throw refusal;
            }
        }
    }

    private String launch(LocalDate today) throws IOException, InterruptedException {
        String id = findOrWrite(today);
        for (String member : DemoTexts.RING) {
            accounts.of(member).call("PUT", "/api/articles/" + id + "/likes");
        }
        return id;
    }

    private String findOrWrite(LocalDate today) throws IOException, InterruptedException {
        DemoTexts.Topic advert = DemoTexts.ADVERT;
        for (JsonNode earlier :
                api.call("GET", "/api/articles?boardId=" + advert.board()).path("articles")) {
            if (advert.isOf(earlier) && Authors.dayOf(earlier, clock).equals(today)) {
                return earlier.path("id").asText();
            }
        }
        return advert.writeAs(accounts.of(DemoTexts.RING.get(0))).path("id").asText();
    }

    private void keepAhead(String id) throws IOException, InterruptedException {
        long written =
                api.call("GET", "/api/articles/" + id + "/comments/count").asLong();
        if (written < HEAD_START + LEAD * bestRivalInComments()) {
            for (String member : DemoTexts.RING) {
                accounts.of(member)
                        .call("POST", "/api/comments", Map.of("articleId", id, "content", DemoTexts.praise(random)));
            }
        }
    }

    /** At the default weights. The list's own scores could be out of reach, under rules in which comments count nothing. */
    private double bestRivalInComments() throws IOException, InterruptedException {
        double best = 0;
        for (JsonNode entry : api.call("GET", "/api/rankings/daily").path("articles")) {
            if (DemoTexts.isForReaders(entry)) {
                double points = 3 * entry.path("likes").asDouble()
                        + 2 * entry.path("comments").asDouble()
                        + entry.path("views").asDouble();
                best = Math.max(best, points / 2);
            }
        }
        return best;
    }
}

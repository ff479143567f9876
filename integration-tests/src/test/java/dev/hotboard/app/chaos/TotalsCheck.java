package dev.hotboard.app.chaos;

import static dev.hotboard.events.EventType.ARTICLE_DELETED;
import static dev.hotboard.events.EventType.ARTICLE_LIKED;
import static dev.hotboard.events.EventType.ARTICLE_UNLIKED;
import static dev.hotboard.events.EventType.ARTICLE_VIEWED;
import static dev.hotboard.events.EventType.COMMENT_CREATED;
import static dev.hotboard.events.EventType.COMMENT_DELETED;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.util.List;
import java.util.stream.Collectors;

/** Compares each article's served title and totals with its events, whether or not a list shows it. */
record TotalsCheck(ApiClient api, Findings findings) {
    void check(List<Event> history) {
        history.stream().collect(Collectors.groupingBy(Event::articleId)).forEach(this::check);
    }

    private void check(String id, List<Event> events) {
        findings.note("articles checked", 1);
        String where = "Article " + id;
        ApiClient.Reply reply = api.get("/api/articles/" + id + "/score");
        boolean deleted = count(events, ARTICLE_DELETED) > 0;
        if (reply.status() == 404) {
            findings.compare("articles", where, deleted ? 0 : 1, 0);
            return;
        }
        JsonNode served = reply.expect(200);
        if (deleted) {
            findings.differ(where + " is served after its delete");
        }
        if (!served.get("title").asText().equals(latestTitle(events))) {
            findings.differ(where + " has the title " + served.get("title") + ", not " + latestTitle(events));
        }
        JsonNode totals = served.at("/rankings/trending/counts");
        long likes = count(events, ARTICLE_LIKED) - count(events, ARTICLE_UNLIKED);
        long comments = count(events, COMMENT_CREATED) - count(events, COMMENT_DELETED);
        findings.compare("likes", where, likes, totals.get("likes").asLong());
        findings.compare("comments", where, comments, totals.get("comments").asLong());
        findings.compare(
                "views",
                where,
                count(events, ARTICLE_VIEWED),
                totals.get("views").asLong());
    }

    private static String latestTitle(List<Event> events) {
        return events.stream()
                .filter(event -> event.type().describesArticle())
                .reduce((earlier, later) -> later)
                .map(event -> ((Payload.Description) event.payload()).title())
                .orElseThrow();
    }

    private static long count(List<Event> events, EventType type) {
        return events.stream().filter(event -> event.type() == type).count();
    }
}

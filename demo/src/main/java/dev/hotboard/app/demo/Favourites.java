package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/**
 * What the readers flock to for a few seconds. The favourite comes from behind the leaders, so scores stay close and
 * ranks keep changing however long the demo runs.
 *
 * @param articles those on the demo's boards but the ring's: today's list in order, then the newest others
 * @param receptions by id, of those that the demo wrote
 */
record Favourites(List<String> articles, Map<String, Reception> receptions, int favourite) {
    static final Favourites NONE = new Favourites(List.of(), Map.of(), 0);
    private static final int LEADERS = 3;

    static Favourites next(DemoClient api, Random random) throws IOException, InterruptedException {
        List<String> articles = new ArrayList<>();
        Map<String, Reception> receptions = new HashMap<>();
        // An article is listed only after a visit, so all that fill a day's list must stay within reach until then.
        // The ring's may be among them.
        for (String list : List.of("/api/rankings/daily", "/api/articles?size=" + (Authors.ENOUGH_FOR_A_DAY + 1))) {
            for (JsonNode article : api.call("GET", list).path("articles")) {
                String id = article.path("id").asText();
                if (DemoTexts.isForReaders(article) && id.matches("[0-9]+") && !articles.contains(id)) {
                    articles.add(id);
                    DemoTexts.topicOf(article).ifPresent(topic -> receptions.put(id, topic.reception()));
                }
            }
        }
        int count = articles.size();
        return new Favourites(articles, receptions, count > LEADERS ? random.nextInt(LEADERS, count) : 0);
    }

    Optional<String> choose(Random random) {
        return articles.isEmpty()
                ? Optional.empty()
                : Optional.of(articles.get(random.nextBoolean() ? favourite : random.nextInt(articles.size())));
    }

    Reception receptionOf(String article) {
        return receptions.getOrDefault(article, Reception.LOVED);
    }

    /** One of the leaders. */
    String fading(Random random) {
        return articles.get(random.nextInt(Math.min(LEADERS, articles.size())));
    }
}

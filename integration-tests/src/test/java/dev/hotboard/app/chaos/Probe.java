package dev.hotboard.app.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.awaitility.Awaitility.await;

import dev.hotboard.plumbing.kafka.KafkaCluster;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Shows that the whole path works for every partition, since a list can move while one of them stands still. */
record Probe(Visitors visitors, int partitions) {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    /** Writes and likes an article for each partition on a new board, and returns their ids once its list has them. */
    List<String> awaitFreshList(String board) {
        Map<Integer, String> articles = new HashMap<>();
        Set<String> liked = new HashSet<>();
        await("a list of " + board).atMost(LIMIT).pollInSameThread().until(() -> {
            while (articles.size() < partitions) {
                var article = visitors.post(board);
                if (article.isEmpty()) {
                    return false;
                }
                articles.putIfAbsent(
                        partitionOf(article.get().id()), article.get().id());
            }
            for (String id : articles.values()) {
                if (!liked.contains(id) && visitors.like(id).isPresent()) {
                    liked.add(id);
                }
            }
            return visitors.read("/api/rankings/daily?boardId=" + board)
                    .filter(list -> list.findValuesAsText("id").containsAll(articles.values()))
                    .isPresent();
        });
        return List.copyOf(articles.values());
    }

    private int partitionOf(String articleId) {
        return KafkaCluster.partitionOf(articleId.getBytes(UTF_8), partitions);
    }
}

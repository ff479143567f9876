package dev.hotboard.app.chaos;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.testing.BruteForce;
import java.time.Instant;
import java.util.List;
import java.util.Objects;

/** Compares every list of the built-in rankings with one that is worked out from the whole history. */
record ListsCheck(ApiClient api, RankingRules rules, Findings findings) {
    void check(List<Event> history) {
        BruteForce reference = new BruteForce(
                history.stream().filter(event -> !event.type().namesSignal()).toList(), rules.withTopSize(100));
        for (ListId list : reference.lists()) {
            JsonNode served = api.get("/api/rankings/%s?date=%s&boardId=%s"
                            .formatted(
                                    list.ranking().label(),
                                    Objects.toString(list.date(), ""),
                                    Objects.toString(list.boardId(), "")))
                    .expect(200)
                    .get("articles");
            boolean right = agrees(
                    served,
                    reference.entries(list, Instant.now()),
                    list.ranking().isDated());
            findings.note("lists checked", 1);
            findings.note("lists wrong", right ? 0 : 1);
            if (!right) {
                findings.differ(list + " is " + served);
            }
        }
    }

    /**
     * The ledger knows when a write was sent, not the millisecond that the board gave it. So in {@code trending} a score
     * may be off by less than any event is worth, and articles that are that close may change places.
     */
    private boolean agrees(JsonNode served, List<Entry> best, boolean exactly) {
        if (served.size() != Math.min(best.size(), rules.topSize())) {
            return false;
        }
        for (int rank = 0; rank < served.size(); rank++) {
            JsonNode entry = served.get(rank);
            double score = entry.get("score").asDouble();
            double slack = exactly ? 0 : 0.2 + score / 1_000;
            boolean fits = Math.abs(best.get(rank).score().doubleValue() - score) <= slack
                    && (exactly ? best.subList(rank, rank + 1) : best)
                            .stream()
                                    .filter(near -> Math.abs(near.score().doubleValue() - score) <= slack)
                                    .anyMatch(near -> describes(entry, near));
            if (!fits) {
                return false;
            }
        }
        return true;
    }

    private static boolean describes(JsonNode served, Entry entry) {
        Counts counts = new Counts(
                served.get("likes").asLong(),
                served.get("comments").asLong(),
                served.get("views").asLong());
        return served.get("id").asText().equals(entry.id())
                && served.get("title").asText().equals(entry.title())
                && served.get("boardId").asText().equals(entry.boardId())
                && Instant.parse(served.get("createdAt").asText()).equals(entry.createdAt())
                && counts.equals(entry.counts());
    }
}

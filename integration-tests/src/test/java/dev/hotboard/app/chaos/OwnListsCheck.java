package dev.hotboard.app.chaos;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares the lists of {@link OwnRules} with a direct count of the history, which shares no code with the ranker's. */
record OwnListsCheck(ApiClient api, OwnRules rules, Findings findings) {
    private static final int SIZE = 100;

    private record Article(String id, Instant created, Payload.Description text, List<Event> events) {}

    private record Line(String id, double score, long fans, long voters) {}

    private record Scored(Article article, Line line) {}

    void check(List<Event> history) {
        List<Article> articles = history.stream().collect(Collectors.groupingBy(Event::articleId)).values().stream()
                .filter(events -> events.stream().noneMatch(event -> event.type() == EventType.ARTICLE_DELETED))
                .flatMap(events -> events.stream()
                        .filter(event -> event.type() == EventType.ARTICLE_CREATED)
                        .map(event -> new Article(
                                event.articleId(), event.occurredAt(), (Payload.Description) event.payload(), events)))
                .toList();
        for (String ranking : List.of("hot", "rising", "top")) {
            check(ranking, "", articles.stream());
            for (String tag : OtherSite.TAGS) {
                check(
                        ranking,
                        "tag=" + tag,
                        articles.stream().filter(one -> one.text.tags().contains(tag)));
            }
            for (String user : OtherSite.USERS) {
                check(ranking, "writerId=" + user, articles.stream().filter(one -> user.equals(one.text.writerId())));
            }
        }
    }

    private void check(String ranking, String filter, Stream<Article> articles) {
        JsonNode answer = api.get("/api/rankings/" + ranking + "?limit=" + SIZE + "&" + filter)
                .expect(200);
        List<Line> served = answer.get("articles")
                .valueStream()
                .map(entry -> new Line(
                        entry.get("id").asText(),
                        entry.get("score").asDouble(),
                        entry.at("/signals/fans").asLong(),
                        entry.at("/signals/voters").asLong()))
                .toList();
        Instant asOf = ranking.equals("top")
                ? Instant.now()
                : Instant.parse(answer.get("asOf").asText());
        int perWriter = ranking.equals("hot") && !filter.startsWith("writerId") ? 2 : SIZE;
        Map<String, Integer> taken = new HashMap<>();
        List<Line> expected = articles.map(article -> new Scored(article, line(ranking, article, asOf)))
                .filter(scored -> scored.line.score > 0)
                .sorted(Comparator.comparing((Scored scored) -> scored.line.score)
                        .thenComparing(scored -> scored.article.created)
                        .reversed()
                        .thenComparing(scored -> scored.article.id))
                // Each of the board's own articles has a writer of its own, whom the ledger does not name.
                .filter(scored -> scored.article.text.writerId() == null
                        || taken.merge(scored.article.text.writerId(), 1, Integer::sum) <= perWriter)
                .limit(SIZE)
                .map(Scored::line)
                .toList();
        boolean right = served.equals(expected) && asOf.isAfter(Instant.now().minus(Duration.ofMinutes(2)));
        findings.note("own lists checked", 1);
        findings.note("own lists wrong", right ? 0 : 1);
        if (!right) {
            findings.differ("%s?%s as of %s is %s, not %s".formatted(ranking, filter, asOf, served, expected));
        }
    }

    private Line line(String ranking, Article article, Instant asOf) {
        Instant from = ranking.equals("rising") ? asOf.minus(Duration.ofHours(30)) : Instant.EPOCH;
        long fans = capped(likes(article), rules.likesPerUser(), from);
        long voters = capped(votes(article), 1, from);
        double age =
                (double) Math.max(0, Duration.between(article.created, asOf).toMillis()) / 3_600_000;
        double score = switch (ranking) {
            case "hot" -> age > 48 ? 0 : (double) (fans + rules.weight() * voters) / (age + 2);
            case "rising" -> (double) (rules.weight() * fans + voters);
            default -> (double) (fans + rules.weight() * voters);
        };
        return new Line(article.id, score, fans, voters);
    }

    private record Given(String user, Instant at, long count) {}

    private static Stream<Given> likes(Article article) {
        return article.events.stream()
                .filter(event -> event.type() == EventType.ARTICLE_LIKED || event.type() == EventType.ARTICLE_UNLIKED)
                .map(event -> new Given(
                        ((Payload.Engagement) event.payload()).userId(),
                        event.occurredAt(),
                        event.type() == EventType.ARTICLE_LIKED ? 1 : -1))
                .filter(like -> like.user == null || !like.user.equals(article.text.writerId()));
    }

    private static Stream<Given> votes(Article article) {
        Map<String, Given> latest = new HashMap<>();
        article.events.stream()
                .filter(event -> event.type() == EventType.SIGNAL_SET)
                .sorted(Comparator.comparing(Event::occurredAt).thenComparing(Event::eventId))
                .forEach(event -> {
                    Payload.Signal vote = (Payload.Signal) event.payload();
                    latest.put(
                            vote.key(),
                            new Given(
                                    vote.amount().userId(),
                                    event.occurredAt(),
                                    vote.amount().count()));
                });
        return latest.values().stream();
    }

    /** What the users' capped totals have gained since that time. */
    private static long capped(Stream<Given> given, int perUser, Instant from) {
        List<Given> all = given.toList();
        return capped(all.stream(), perUser) - capped(all.stream().filter(one -> one.at.isBefore(from)), perUser);
    }

    private static long capped(Stream<Given> given, int perUser) {
        Map<String, Long> totals = new HashMap<>();
        given.forEach(one -> totals.merge(one.user, one.count, Long::sum));
        return totals.entrySet().stream()
                .mapToLong(user ->
                        user.getKey() == null ? user.getValue() : Math.min(perUser, Math.max(0, user.getValue())))
                .sum();
    }
}

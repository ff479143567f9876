package dev.hotboard.ranking.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Entry;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The ranking rules applied to a whole history at once, to check the ranker against. It shares only value types with
 * the ranker, and knows nothing of retention.
 */
public final class BruteForce {
    private static final Comparator<String> BY_BYTES =
            Comparator.comparing((String text) -> text.getBytes(UTF_8), Arrays::compareUnsigned);
    private static final Comparator<Event> BY_TIME =
            Comparator.comparing(Event::occurredAt).thenComparing(Event::eventId, BY_BYTES);
    /** As floats, so that equal scores tie although their doubles were added up in different orders. */
    private static final Comparator<Entry> BY_FADED_SCORE =
            Comparator.comparing(entry -> entry.score().floatValue());

    private static final Comparator<Entry> BY_POINTS =
            Comparator.comparing(entry -> entry.score().longValue());

    private record Article(String id, Instant created, Payload.Description text, List<Event> engagement) {}

    private final RankingRules rules;
    private final List<Article> site = new ArrayList<>();
    private final Map<String, List<Article>> boards = new HashMap<>();

    /** Of two events with the same ids, the first holds. */
    public BruteForce(Iterable<Event> history, RankingRules rules) {
        this.rules = rules;
        Map<String, Map<String, Event>> byArticle = new LinkedHashMap<>();
        for (Event event : history) {
            byArticle.computeIfAbsent(event.articleId(), id -> new HashMap<>()).putIfAbsent(event.eventId(), event);
        }
        byArticle.forEach(
                (id, events) -> add(id, events.values().stream().sorted(BY_TIME).toList()));
    }

    /** Every list in which a visible article has a like, a comment or a view. */
    public Set<ListId> lists() {
        Set<ListId> lists = new LinkedHashSet<>();
        for (Article article : site) {
            for (LocalDate date :
                    article.engagement.stream().map(this::dateOf).distinct().toList()) {
                for (Ranking ranking : Ranking.values()) {
                    lists.add(new ListId(ranking, date, null));
                    lists.add(new ListId(ranking, date, article.text.boardId()));
                }
            }
        }
        return lists;
    }

    /** The list as of an instant, which matters only to {@code trending}. */
    public List<Entry> entries(ListId list, Instant now) {
        boolean dated = list.ranking().isDated();
        List<Article> articles = list.boardId() == null ? site : boards.getOrDefault(list.boardId(), List.of());
        List<Entry> best = articles.stream()
                .filter(article -> list.ranking() != Ranking.DAILY
                        || LocalDate.ofInstant(article.created, rules.zone()).equals(list.date()))
                .map(article -> score(article, list, now))
                .filter(entry -> entry.score().doubleValue() >= 0.5)
                .sorted((dated ? BY_POINTS : BY_FADED_SCORE)
                        .thenComparing(Entry::createdAt)
                        .reversed()
                        .thenComparing(Entry::id, BY_BYTES))
                .limit(rules.topSize())
                .toList();
        return IntStream.range(0, best.size())
                .mapToObj(i -> withRank(best.get(i), i + 1))
                .toList();
    }

    private void add(String id, List<Event> inOrder) {
        Event created = null;
        Event edited = null;
        boolean hidden = false;
        List<Event> engagement = new ArrayList<>();
        for (Event event : inOrder) {
            switch (event.type()) {
                case ARTICLE_DELETED -> {
                    return;
                }
                case ARTICLE_CREATED -> created = created == null ? event : created;
                case ARTICLE_UPDATED -> edited = event;
                case ARTICLE_HIDDEN, ARTICLE_UNHIDDEN -> hidden = event.type() == EventType.ARTICLE_HIDDEN;
                default -> engagement.add(event);
            }
        }
        if (created == null || hidden) {
            return;
        }
        Payload.Description text = (Payload.Description) (edited == null ? created : edited).payload();
        if (!rules.unrankedBoards().contains(text.boardId())) {
            Article article = new Article(id, created.occurredAt(), text, engagement);
            site.add(article);
            boards.computeIfAbsent(text.boardId(), board -> new ArrayList<>()).add(article);
        }
    }

    private Entry score(Article article, ListId list, Instant now) {
        Counts counts = Counts.ZERO;
        double faded = 0;
        for (Event event : article.engagement) {
            if (isIn(event, list.date(), list.ranking() == Ranking.WEEKLY ? 7 : 1)) {
                Counts step = step(event);
                counts = counts.plus(step);
                double age = (double) (now.toEpochMilli() - timeOf(event).toEpochMilli());
                faded += (double) points(step)
                        * Math.pow(2, -age / (double) rules.halfLife().toMillis());
            }
        }
        Number score = list.ranking().isDated() ? (Number) points(counts) : (Number) faded;
        Payload.Description text = article.text;
        return new Entry(0, article.id, text.title(), text.boardId(), text.url(), article.created, score, counts);
    }

    private boolean isIn(Event event, @Nullable LocalDate first, int days) {
        if (first == null) {
            return true;
        }
        long day = dateOf(event).toEpochDay() - first.toEpochDay();
        return day >= 0 && day < days;
    }

    private LocalDate dateOf(Event event) {
        return LocalDate.ofInstant(timeOf(event), rules.zone());
    }

    private static Instant timeOf(Event event) {
        Instant countsAt = ((Payload.Engagement) event.payload()).countsAt();
        return countsAt == null ? event.occurredAt() : countsAt;
    }

    private long points(Counts counts) {
        Weights weights = rules.weights();
        return weights.like() * counts.likes()
                + weights.comment() * counts.comments()
                + weights.view() * counts.views();
    }

    private static Counts step(Event event) {
        EventType type = event.type();
        return new Counts(
                type == EventType.ARTICLE_LIKED ? 1 : type == EventType.ARTICLE_UNLIKED ? -1 : 0,
                type == EventType.COMMENT_CREATED ? 1 : type == EventType.COMMENT_DELETED ? -1 : 0,
                type == EventType.ARTICLE_VIEWED ? ((Payload.Engagement) event.payload()).count() : 0);
    }

    private static Entry withRank(Entry e, int rank) {
        return new Entry(rank, e.id(), e.title(), e.boardId(), e.url(), e.createdAt(), e.score(), e.counts());
    }
}

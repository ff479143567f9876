package dev.hotboard.bench.workload;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.CopyProgress;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.rules.Generation;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;

/**
 * Hotboard's finish in a drain: Redis says that its lists and its tallies have every event. Whether they are right is looked
 * at afterwards, off the clock, and a run with a wrong one fails.
 */
public final class CaughtUp implements Finish {
    private final Workload workload;
    private final UnifiedJedis redis;
    private final Finish lists;

    public CaughtUp(Workload workload, UnifiedJedis redis) {
        this.workload = workload;
        this.redis = redis;
        this.lists = new ServedFinish(workload, redis);
    }

    @Override
    public Optional<String> fault() {
        return CopyProgress.recordsCopied(redis) >= workload.events().size()
                ? Optional.empty()
                : Optional.of("Redis lacks events");
    }

    /** The ranker may still be refilling a list, or be in the tick of a minute. That time then counts too. */
    @Override
    public boolean holdsAtOnce() {
        return lists.fault().isEmpty();
    }

    @Override
    public Finish afterwards() {
        return lists;
    }

    @Override
    public Optional<String> faultAtRest() {
        return lists.faultAtRest().or(this::faultInViews);
    }

    /** Views stand for the tallies, since no benchmark's rules redefine them. */
    private Optional<String> faultInViews() {
        Map<String, Long> views = workload.events().stream()
                .filter(event -> event.type() == EventType.ARTICLE_VIEWED
                        && (event.articleId().hashCode() & 15) == 0)
                .distinct()
                .collect(Collectors.groupingBy(
                        Event::articleId,
                        Collectors.summingLong(event -> ((Payload.Engagement) event.payload()).count())));
        Generation generation =
                new ServedRankings(redis, workload.settings()).generation().orElseThrow();
        StoredArticles stored = new ArticleReader(redis, workload.settings()).read(List.copyOf(views.keySet()));
        return views.entrySet().stream()
                .filter(article -> !stored.factsOf(article.getKey()).isGone()
                        && stored.countsOf(article.getKey(), generation)
                                        .totals()
                                        .views()
                                != article.getValue())
                .findAny()
                .map(article -> "the tally of " + article.getKey() + " lacks its " + article.getValue() + " views");
    }
}

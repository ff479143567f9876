package dev.hotboard.webhooks;

import dev.hotboard.projection.ListPosition;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.SiteRules;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import redis.clients.jedis.UnifiedJedis;

/** Looks at the webhooks' lists, and queues a call for each article that is in a top for the first time. Used by one thread. */
final class TopWatcher implements AutoCloseable {
    /** The next leader starts from the stored checkpoint, and so has at most this much more to read. */
    private static final Duration CHECKPOINT_PAUSE = Duration.ofSeconds(10);

    /** The webhooks' lists at one moment. A ranking that the rules lack has none. */
    private record Reading(
            SiteRules rules, Map<ListRequest, ServedList> lists, List<ListPosition> positions, Instant at) {}

    private final WebhookStore store;
    private final UnifiedJedis redis;
    private final ServedRankings rankings;
    private final RecentEvents events;
    private final Webhooks.Site site;
    private final Clock clock;
    private Map<String, TopCheckpoint> previous = Map.of();
    private Instant checkpointedAt = Instant.EPOCH;

    TopWatcher(
            WebhookStore store,
            UnifiedJedis redis,
            ServedRankings rankings,
            RecentEvents events,
            Webhooks.Site site,
            Clock clock) {
        this.store = store;
        this.redis = redis;
        this.rankings = rankings;
        this.events = events;
        this.site = site;
        this.clock = clock;
    }

    /** Does nothing while Redis is refilled, when a list would show articles that never were on it. */
    void look() {
        List<WebhookStore.Live> webhooks = store.webhooks();
        Reading reading = read(webhooks).orElse(null);
        if (reading == null) {
            return;
        }
        boolean checkpoints = reading.at.isAfter(checkpointedAt.plus(CHECKPOINT_PAUSE));
        Map<ServedList, List<ListEntry>> entries = new HashMap<>();
        Map<String, TopCheckpoint> looks = new HashMap<>();
        List<Map.Entry<String, byte[]>> records = new ArrayList<>();
        for (WebhookStore.Live live : webhooks) {
            WatchedTop top = live.webhook().top();
            ServedList list = top.listUnder(reading.rules, reading.at)
                    .map(reading.lists::get)
                    .orElse(null);
            List<ListEntry> first = list == null
                    ? List.of()
                    : top.firstOf(entries.computeIfAbsent(list, any -> list.entries(reading.at)));
            TopCheckpoint look = TopCheckpoint.of(top, reading.rules, reading.positions, first);
            if (list != null && !first.stream().map(ListEntry::articleId).allMatch(live.state()::knows)) {
                records.addAll(entriesInto(live, list, first, newsSince(live, look, list, reading.at), reading.at));
            }
            if (!look.hasDefinitionOf(live.checkpoint()) || (checkpoints && !look.equals(live.checkpoint()))) {
                records.add(live.state().reaching(look));
            }
            looks.put(live.webhook().id(), look);
        }
        store.write(records);
        previous = looks;
        checkpointedAt = checkpoints ? reading.at : checkpointedAt;
    }

    private Optional<Reading> read(List<WebhookStore.Live> webhooks) {
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        List<ListPosition> positions = ListPosition.readAll(redis);
        if (positions.isEmpty()) {
            return Optional.empty();
        }
        return rankings.withGeneration(generation -> rankings.lists(
                        generation,
                        webhooks.stream()
                                .flatMap(live -> live.webhook().top().listUnder(generation.rules(), now).stream())
                                .distinct()
                                .toList())
                .map(lists -> lists.stream().collect(Collectors.toMap(ServedList::request, list -> list)))
                .map(lists -> new Reading(generation.rules(), lists, positions, now)));
    }

    private List<Map.Entry<String, byte[]>> entriesInto(
            WebhookStore.Live live, ServedList list, List<ListEntry> top, Predicate<String> isNews, Instant now) {
        Webhook webhook = live.webhook();
        List<ListEntry> entered = top.stream()
                .filter(entry -> !live.state().knows(entry.articleId()))
                .toList();
        Map<String, ArticleCard> cards = rankings.cardsOf(list, entered);
        List<Map.Entry<String, byte[]>> records = new ArrayList<>();
        for (ListEntry entry : entered) {
            ArticleCard card = cards.get(entry.articleId());
            if (!isNews.test(entry.articleId())) {
                records.add(live.state().settling(entry.articleId()));
            } else if (card != null) {
                ListedArticle line = list.scorer().describe(top.indexOf(entry) + 1, entry, card, now);
                MessageFormat.News news = new MessageFormat.News(
                        now,
                        list.scorer().rule(),
                        webhook.top().boardId(),
                        line,
                        line.link(site.boardUrl()).orElse(null));
                records.add(live.state()
                        .queueing(Call.first(line.id(), webhook.format().bodyOf(news), now)));
            }
        }
        return records;
    }

    /** An article without events of its own has moved up, so it depends on what has happened to the others. */
    private Predicate<String> newsSince(WebhookStore.Live live, TopCheckpoint look, ServedList list, Instant now) {
        TopCheckpoint before = previous.getOrDefault(live.webhook().id(), live.checkpoint());
        if (!look.hasDefinitionOf(before)) {
            return id -> false;
        }
        Map<String, Instant> articles = new HashMap<>(before.articles());
        articles.putAll(look.articles());
        List<ListPosition> positions = ListPosition.readAll(redis);
        if (positions.size() != before.offsets().size()) {
            throw new IllegalStateException("Redis has lost the lists");
        }
        Map<String, OldHistory.Cause> causes =
                events.causesOf(articles, before.offsets(), positions, OldHistory.in(list, site.hasSource(), now));
        boolean isImporting = causes.values().stream().anyMatch(OldHistory.Cause::isOld);
        return id ->
                !isImporting || causes.getOrDefault(id, OldHistory.Cause.NONE).isNew();
    }

    @Override
    public void close() {
        events.close();
    }
}

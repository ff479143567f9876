package dev.hotboard.webhooks;

import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.ArticleCard;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.ListedArticle;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks at the webhooks' lists, and queues a call for each article that is in a top for the first time. Used by one thread. */
final class TopWatcher {
    private final WebhookStore store;
    private final ServedRankings rankings;
    private final ArticleReader articles;
    private final @Nullable String boardUrl;
    private final Clock clock;
    private final Map<String, EntryCauses> causes = new HashMap<>();

    /** @param boardUrl where Hotboard's own board is read; null if there is none, or its address is not known */
    TopWatcher(
            WebhookStore store,
            ServedRankings rankings,
            ArticleReader articles,
            @Nullable String boardUrl,
            Clock clock) {
        this.store = store;
        this.rankings = rankings;
        this.articles = articles;
        this.boardUrl = boardUrl;
        this.clock = clock;
    }

    /** Does nothing while Redis is refilled, when a list would show articles that never were on it. */
    void look() {
        List<WebhookStore.Live> webhooks = store.webhooks();
        causes.keySet()
                .retainAll(webhooks.stream().map(live -> live.webhook().id()).toList());
        Instant now = clock.instant().truncatedTo(ChronoUnit.MILLIS);
        List<ServedList> lists = rankings.withGeneration(generation -> rankings.lists(
                        generation,
                        webhooks.stream()
                                .flatMap(live -> live.webhook().top().listUnder(generation.rules(), now).stream())
                                .distinct()
                                .toList()))
                .orElse(List.of());
        List<Map.Entry<String, byte[]>> records = new ArrayList<>();
        for (ServedList list : lists) {
            List<ListEntry> entries = list.entries(now);
            for (WebhookStore.Live live : webhooks) {
                WatchedTop top = live.webhook().top();
                if (top.listUnder(list.generation().rules(), now).equals(Optional.of(list.request()))) {
                    records.addAll(changesOf(live, list, top.firstOf(entries), now));
                }
            }
        }
        store.write(records);
    }

    private List<Map.Entry<String, byte[]>> changesOf(
            WebhookStore.Live live, ServedList list, List<ListEntry> top, Instant now) {
        Webhook webhook = live.webhook();
        WebhookState state = live.state();
        List<ListEntry> entered =
                top.stream().filter(entry -> !state.knows(entry.articleId())).toList();
        List<Map.Entry<String, byte[]>> records = new ArrayList<>();
        long version = list.generation().version();
        if (!state.follows(version)) {
            entered.forEach(entry -> records.add(state.settling(entry.articleId())));
            records.add(state.following(version));
            return records;
        }
        Map<ListEntry, EntryCauses.Cause> why = causes.computeIfAbsent(
                        webhook.id(), first -> new EntryCauses(webhook.top().places(), articles))
                .of(list, top, entered, now);
        Map<String, ArticleCard> cards = rankings.cardsOf(list, entered);
        for (ListEntry entry : entered) {
            ArticleCard card = cards.get(entry.articleId());
            if (why.get(entry) == EntryCauses.Cause.OLD_HISTORY) {
                records.add(state.settling(entry.articleId()));
            } else if (why.get(entry) == EntryCauses.Cause.NEWS && card != null) {
                ListedArticle line = list.scorer().describe(top.indexOf(entry) + 1, entry, card, now);
                MessageFormat.News news = new MessageFormat.News(
                        now,
                        list.scorer().rule(),
                        webhook.top().boardId(),
                        line,
                        line.link(boardUrl).orElse(null));
                records.add(
                        state.queueing(Call.first(line.id(), webhook.format().bodyOf(news), now)));
            }
        }
        return records;
    }
}

package dev.hotboard.ranker;

import dev.hotboard.history.ArticleSummary;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.lists.TopList;
import dev.hotboard.rules.CandidateRange;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Ranks some lists of one ranking and period anew, in steps, from the articles that can qualify. The stored lists stay
 * as they are until it is done. Meanwhile it hears of every change, as they do.
 */
final class Rescan {
    private final PartitionStores stores;
    private final CountedGeneration generation;
    private final Scorer scorer;
    private final ListKey site;
    private final Predicate<Scope> wanted;
    private final CandidateRange range;
    private final long asOf;
    private final Map<Scope, OpenList> lists = new HashMap<>();
    private byte[] from = StoreRow.NO_BYTES;
    private long heapBytes;

    Rescan(
            PartitionStores stores,
            CountedGeneration generation,
            Scorer scorer,
            @Nullable LocalDate period,
            Predicate<Scope> wanted,
            Instant now) {
        this.stores = stores;
        this.generation = generation;
        this.scorer = scorer;
        this.site = new ListKey(generation.version(), scorer.rule().name(), period, Scope.SITE);
        this.wanted = wanted;
        this.range = scorer.candidates(period, generation.asOf, now.toEpochMilli());
        this.asOf = generation.asOf;
        generation.rescans.add(this);
    }

    /** Makes sure that the list is written at the end, even if no article turns up for it. */
    OpenList listOf(Scope scope) {
        return lists.computeIfAbsent(scope, first -> {
            OpenList list = new OpenList(site.in(scope), scorer, new TopList(scorer.rule(), scope, asOf));
            heapBytes += list.heapBytes();
            return list;
        });
    }

    void follow(ListKey list, String articleId, @Nullable ListEntry entry, long now) {
        if (list.ranking().equals(site.ranking()) && Objects.equals(list.period(), site.period())) {
            put(list.scope(), articleId, entry, now);
        }
    }

    /** Reads some more articles, and tells whether that was all. */
    boolean advance(Instant now) {
        ArticleStore.IdPage page = stores.articles().within(range, from, ArticleUpdate.BATCH);
        List<ArticleSummary> summaries = stores.articles().summariesOf(page.ids());
        for (int i = 0; i < summaries.size(); i++) {
            rank(page.ids().get(i), summaries.get(i), now.toEpochMilli());
        }
        byte[] next = page.next();
        from = next == null ? from : next;
        return next == null;
    }

    long heapBytes() {
        return heapBytes;
    }

    /** Puts its lists in the place of the stored ones. */
    void finish() {
        abandon();
        stores.shortLists().removeAll(lists.values().stream().map(OpenList::key).toList());
        stores.lists().save(lists.values(), ListStore.NO_CAUSE);
    }

    void abandon() {
        generation.rescans.remove(this);
    }

    /** Whether its period has expired, or the minute has passed to which it measures the articles' age. */
    boolean isOutdated(Instant now) {
        return generation.expiryOf(scorer, site.period()) <= now.toEpochMilli()
                || (scorer.rule().score().usesAge() && asOf != generation.asOf);
    }

    private void rank(String articleId, ArticleSummary article, long now) {
        // One without counts has not been recounted yet, and will be heard of then.
        byte[] counts = article.counts().get(generation.version());
        List<Scope> scopes = Scope.of(article.facts(), generation.rules(), scorer.rule());
        if (counts != null && scopes.stream().anyMatch(wanted)) {
            ListEntry entry = generation.entryOf(
                    scorer, articleId, article.facts(), generation.rules().readCounts(counts), site.period());
            scopes.forEach(scope -> put(scope, articleId, entry, now));
        }
    }

    private void put(Scope scope, String articleId, @Nullable ListEntry entry, long now) {
        if (wanted.test(scope)) {
            OpenList list = listOf(scope);
            heapBytes += list.put(articleId, entry, now);
        }
    }
}

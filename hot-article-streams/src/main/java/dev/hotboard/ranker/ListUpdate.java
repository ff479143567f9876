package dev.hotboard.ranker;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Window;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Brings the lists up to some changed articles. A list stays open until the end, so that it is read and written once,
 * unless the open lists fill their share of the heap.
 */
final class ListUpdate {
    private static final List<@Nullable LocalDate> UNDATED = Collections.singletonList(null);

    private final ListStore store;
    private final long now;
    private final LongSupplier causedAt;
    private final Map<ListKey, OpenList> open = new HashMap<>();
    private long heapBytes;

    ListUpdate(ListStore store, Instant now, LongSupplier causedAt) {
        this.causedAt = causedAt;
        this.store = store;
        this.now = now.toEpochMilli();
    }

    void follow(OpenArticle article) {
        ArticleFacts before = article.factsBefore();
        boolean described = !article.facts().equals(before);
        if (described && before.visibleBoard() != null) {
            store.refreshCard(article);
        }
        for (ArticleTally tally : article.tallies()) {
            if (!described && !tally.hasChanged()) {
                continue;
            }
            SiteRules rules = tally.generation().rules();
            for (Scorer scorer : rules.scorers()) {
                List<Scope> scopes = Scope.of(article.facts(), rules, scorer.rule());
                List<Scope> former =
                        described && !tally.isUnlisted() ? Scope.of(before, rules, scorer.rule()) : List.of();
                if (!scopes.isEmpty() || !former.isEmpty()) {
                    for (LocalDate period : periodsOf(article, tally, scorer, described || tally.isUnlisted())) {
                        follow(article, tally, scorer, period, scopes, former);
                    }
                }
            }
        }
    }

    /** Leaves the lists of a recount to it, and saves the others. */
    void saveAllButRecounted() {
        open.values().removeIf(store.unsaved()::offer);
        save();
    }

    void save() {
        store.save(open.values().stream().filter(OpenList::hasChanged).toList(), causedAt.getAsLong());
        open.clear();
        heapBytes = 0;
    }

    /** Those in which the article may stand differently than before. */
    private static Collection<@Nullable LocalDate> periodsOf(
            OpenArticle article, ArticleTally tally, Scorer scorer, boolean all) {
        Window.Calendar unit = scorer.rule().calendar();
        if (unit == null) {
            return UNDATED;
        }
        if (scorer.rule().articles() instanceof Window.All) {
            return Collections.unmodifiableSet(
                    all
                            ? tally.counter().counts().periods(unit)
                            : tally.counter().touched(unit));
        }
        List<@Nullable LocalDate> created = new ArrayList<>(2);
        for (ArticleFacts facts : all ? List.of(article.facts(), article.factsBefore()) : List.of(article.facts())) {
            if (facts.core().created() != null) {
                created.add(scorer.periodAt(facts.createdAt()));
            }
        }
        return Collections.unmodifiableList(created);
    }

    private void follow(
            OpenArticle article,
            ArticleTally tally,
            Scorer scorer,
            @Nullable LocalDate period,
            List<Scope> scopes,
            List<Scope> former) {
        CountedGeneration generation = tally.generation();
        if (generation.expiryOf(scorer, period) <= now) {
            return;
        }
        ListEntry entry = scopes.isEmpty()
                ? null
                : generation.entryOf(
                        scorer, article.id(), article.facts(), tally.counter().counts(), period);
        // An article that is new to the lists is in none from which it would have to be taken.
        if (tally.isUnlisted()
                && (entry == null || !(scorer.rule().score().usesAge() || OpenList.holds(scorer, entry, now)))) {
            return;
        }
        ListKey site = new ListKey(generation.version(), scorer.rule().name(), period, Scope.SITE);
        for (Scope scope : former) {
            if (!scopes.contains(scope)) {
                put(generation, scorer, site.in(scope), article.id(), null);
            }
        }
        for (Scope scope : scopes) {
            put(generation, scorer, site.in(scope), article.id(), entry);
        }
    }

    private void put(
            CountedGeneration generation, Scorer scorer, ListKey key, String articleId, @Nullable ListEntry entry) {
        OpenList list = open.get(key);
        if (list == null) {
            list = store.open(generation, scorer, key);
            open.put(key, list);
            heapBytes += list.heapBytes();
        }
        heapBytes += list.put(articleId, entry, now);
        for (Rescan rescan : generation.rescans) {
            rescan.follow(key, articleId, entry, now);
        }
        if (heapBytes > store.heapLimit()) {
            save();
        }
    }
}

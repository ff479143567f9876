package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.EventAge;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.Step;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Departure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An article that has been read from its store, with its history and its counts under each generation. */
final class OpenArticle {
    private final String id;
    private final ArticleSummary stored;
    private final boolean wasIndexed;
    private final ArticleHistory history;
    private final List<ArticleTally> tallies = new ArrayList<>(2);
    private ArticleFacts facts;
    private long lastActiveDay;
    private boolean changed;

    /** @param wasIndexed false for a new article, and for one that is as the first release stored it */
    OpenArticle(String id, ArticleRecord row, boolean wasIndexed, PageStore pages, Instant now) {
        this.id = id;
        this.stored = row.summary();
        this.wasIndexed = wasIndexed;
        this.history = new ArticleHistory(id, row.tail(), pages);
        this.facts = stored.facts();
        this.lastActiveDay = stored.lastActiveDay();
        OpeningBalance opening = stored.opening();
        if (!wasIndexed
                && opening != null
                && !(opening.sums().days().isEmpty() && opening.sums().heat().isEmpty())) {
            lastActiveDay = ArticleStore.dayOf(now.plus(EventAge.MAX_AHEAD).toEpochMilli());
        }
    }

    /** Opens its counts under a generation, or counts its history if it has none. This comes before any change. */
    void countIn(CountedGeneration generation, CountingTime time, Consumer<Departure> departures) {
        tallies.add(new ArticleTally(generation, time, departures, stored, history));
    }

    String id() {
        return id;
    }

    ArticleFacts facts() {
        return facts;
    }

    ArticleFacts factsBefore() {
        return stored.facts();
    }

    @Nullable
    OpeningBalance opening() {
        return stored.opening();
    }

    ArticleHistory history() {
        return history;
    }

    List<ArticleTally> tallies() {
        return tallies;
    }

    /** What the store's indexes hold of it. */
    ArticleSummary indexedAs() {
        return wasIndexed ? stored : ArticleSummary.UNKNOWN;
    }

    boolean hasChanged() {
        boolean any = changed;
        for (ArticleTally tally : tallies) {
            any |= tally.hasChanged();
        }
        return any;
    }

    /** Records and counts events that it has not had before, sorted by id. */
    void take(List<PendingEvents.Arrival> arrivals) {
        List<Step> added = new ArrayList<>(arrivals.size());
        Map<List<String>, Step> settings = new HashMap<>();
        for (PendingEvents.Arrival arrival : arrivals) {
            Step step = arrival.step();
            String signal = step.signal();
            if (signal == null) {
                facts = facts.with(requireNonNull(arrival.event()));
            } else if (step.countsAt() != Step.TIMELESS) {
                lastActiveDay = Math.max(lastActiveDay, ArticleStore.dayOf(step.countsAt()));
            }
            if (signal != null && step.key() != null) {
                settings.merge(List.of(signal, step.key()), step, (one, other) -> one.replaces(other) ? one : other);
            } else {
                added.add(step);
            }
        }
        List<Step> removed = settings.isEmpty() ? List.of() : replace(settings.values(), added);
        List<Step> counted = removed.isEmpty()
                ? added
                : Stream.concat(added.stream(), removed.stream().map(Step::negated))
                        .toList();
        for (ArticleTally tally : tallies) {
            tally.count(counted, history, stored.facts(), facts);
        }
        history.change(added, removed);
        changed |= !added.isEmpty();
    }

    void depart(CountedGeneration generation, Departure departure) {
        tallyIn(generation).subtract(departure);
    }

    void relist(CountedGeneration generation) {
        tallyIn(generation).relist();
    }

    /** Drops the sums that have expired or belong to former rules, and turns the steps before that time into totals. */
    void expire(Instant now, long historyStart) {
        tallies.forEach(tally -> tally.expire(now));
        changed |= history.foldBefore(historyStart) || stored.counts().size() > tallies.size();
    }

    ArticleRecord toRecord() {
        Map<Long, byte[]> counts = new TreeMap<>();
        tallies.forEach(tally -> counts.put(
                tally.generation().version(), tally.counter().counts().toBytes()));
        return new ArticleRecord(new ArticleSummary(facts, stored.opening(), lastActiveDay, counts), history.tail());
    }

    private ArticleTally tallyIn(CountedGeneration generation) {
        return tallies.stream()
                .filter(tally -> tally.generation().equals(generation))
                .findAny()
                .orElseThrow();
    }

    /** Adds the settings that hold from now on, and returns those that they replace. Both end up sorted by id. */
    private List<Step> replace(Collection<Step> settings, List<Step> added) {
        List<Step> removed = new ArrayList<>();
        for (Step setting : settings) {
            List<Step> held =
                    history.find(requireNonNull(setting.signal()), StepIndex.By.KEY, requireNonNull(setting.key()));
            if (held.stream().allMatch(setting::replaces)) {
                added.add(setting);
                removed.addAll(held);
            }
        }
        added.sort(Step.BY_ID);
        removed.sort(Step.BY_ID);
        return removed;
    }
}

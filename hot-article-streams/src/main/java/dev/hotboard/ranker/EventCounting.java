package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Text;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Hands one write's events to their articles, without the repeats. */
final class EventCounting {
    /** An older event is history being imported, and says nothing about how fresh the lists are. */
    private static final long RECENT_MILLIS = Duration.ofHours(1).toMillis();

    private static final Logger LOG = LoggerFactory.getLogger(EventCounting.class);

    private final PendingEvents pending;
    private final @Nullable ReleasedStores released;
    private final RankerMeters meters;
    private final long now;
    private long causedAt = ListStore.NO_CAUSE;
    private long counted;
    private long repeats;

    EventCounting(PendingEvents pending, @Nullable ReleasedStores released, RankerMeters meters, Instant now) {
        this.pending = pending;
        this.released = released;
        this.meters = meters;
        this.now = now.toEpochMilli();
    }

    /** When the oldest recent event so far occurred. */
    long causedAt() {
        return causedAt;
    }

    void count(OpenArticle article) {
        List<PendingEvents.Arrival> arrivals = pending.of(article.id());
        List<PendingEvents.Arrival> sinceRelease = article.opening() == null
                ? arrivals
                : arrivals.stream()
                        .filter(arrival -> !wasCountedByRelease(article, arrival.step()))
                        .toList();
        List<PendingEvents.Arrival> fresh = new ArrayList<>(arrivals.size());
        PackedId previous = null;
        for (PendingEvents.Arrival arrival : RowIds.settle(sinceRelease, article.history())) {
            Step step = arrival.step();
            if (step.id().equals(previous) || article.history().stepWith(step.id()) != null) {
                if (LOG.isDebugEnabled()) {
                    LOG.debug(
                            "Dropped a repeat of {} on {}", Text.quote(step.id().toString()), Text.quote(article.id()));
                }
            } else {
                fresh.add(arrival);
                note(article, step);
            }
            previous = step.id();
        }
        counted += fresh.size();
        repeats += arrivals.size() - fresh.size();
        article.take(fresh);
    }

    /** Once, after the last article. */
    void report() {
        meters.events().increment((double) counted);
        meters.duplicates().increment((double) repeats);
    }

    private boolean wasCountedByRelease(OpenArticle article, Step step) {
        OpeningBalance opening = article.opening();
        // That release could keep a placeholder and drop the real creation. Taking an article's event twice does no
        // harm.
        return opening != null
                && !(step.signal() == null && article.facts().core().hasOnlyPlaceholder())
                && opening.mayHold(step)
                && (opening.wouldHaveForgotten(step)
                        || requireNonNull(released)
                                .hasSeen(article.id(), step.id().toString()));
    }

    private void note(OpenArticle article, Step step) {
        long at = step.occurredAt();
        if (at > now - RECENT_MILLIS && (causedAt == ListStore.NO_CAUSE || at < causedAt)) {
            causedAt = at;
        }
        if (at < now - HistoryLimit.MAX_WAIT.toMillis()) {
            article.history().noteLateArrival(now);
        }
        if (step.countsAt() == Step.TIMELESS && step.signal() != null) {
            meters.expired().increment();
        }
    }
}

package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.EventAge;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Omissions;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserStatus;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Departure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An article that has been read from its store, with its history and its counts under each generation. */
final class OpenArticle {
    private final String id;
    private final ArticleSummary stored;
    private final boolean wasIndexed;
    private final ArticleHistory history;
    private final List<ArticleTally> tallies = new ArrayList<>(2);
    private final UserStatuses users;
    private final List<PackedId> newUsers = new ArrayList<>();
    private Omissions omissions;
    private ArticleFacts facts;
    private long lastActiveDay;
    private boolean changed;

    /** @param wasIndexed false for a new article, and for one that is as the first release stored it */
    OpenArticle(String id, ArticleRecord row, boolean wasIndexed, PageStore pages, UserStatuses users, Instant now) {
        this.users = users;
        this.omissions = row.summary().omissions();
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
        tallies.add(new ArticleTally(generation, time, departures, stored, history, this::counts));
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

    /** The users, with repeats, whom it has to be found by from now on. */
    List<PackedId> newUsers() {
        return newUsers;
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
        ArticleFacts described = facts;
        for (PendingEvents.Arrival arrival : arrivals) {
            if (arrival.event() != null) {
                described = described.with(arrival.event());
            } else if (arrival.step().userId() != null) {
                newUsers.add(arrival.step().userId());
            }
        }
        PackedId writer = writerOf(described);
        if (writer != null && !Objects.equals(described.writerId(), facts.writerId())) {
            newUsers.add(writer);
        }
        // The batch under way may have passed these users, or have looked them up before this article was theirs.
        if (!users.changing().isEmpty() && newUsers.stream().anyMatch(users.changing()::containsKey)) {
            followBatch();
        }
        facts = described.byWriterWhoIs(users.statusIn(omissions, writer));
        record(arrivals);
    }

    private void record(List<PendingEvents.Arrival> arrivals) {
        List<Step> added = new ArrayList<>(arrivals.size());
        Map<List<String>, Step> settings = new HashMap<>();
        for (PendingEvents.Arrival arrival : arrivals) {
            boolean isErased = users.statusIn(omissions, arrival.step().userId()) == UserStatus.ERASED;
            Step step = isErased ? arrival.step().blanked() : arrival.step();
            String signal = step.signal();
            if (signal != null && step.countsAt() != Step.TIMELESS) {
                lastActiveDay = Math.max(lastActiveDay, ArticleStore.dayOf(step.countsAt()));
            }
            if (signal != null && step.key() != null) {
                settings.merge(List.of(signal, step.key()), step, (one, other) -> one.replaces(other) ? one : other);
            } else if (!isErased) {
                added.add(step);
            }
        }
        List<Step> removed = settings.isEmpty() ? List.of() : replace(settings.values(), added);
        List<Step> counted = new ArrayList<>(added.size() + removed.size());
        added.forEach(step -> countOrOmit(step, counted));
        removed.forEach(step -> countOrOmit(step.negated(), counted));
        for (ArticleTally tally : tallies) {
            tally.count(counted, history, stored.facts(), facts);
        }
        history.change(added, removed);
        changed |= !added.isEmpty();
    }

    private void countOrOmit(Step step, List<Step> counted) {
        UserStatus status = users.statusIn(omissions, step.userId());
        if (status == UserStatus.COUNTED) {
            counted.add(step);
        } else if (status == UserStatus.EXCLUDED) {
            omissions = omissions.plus(step);
        }
    }

    /** Counts it by the new statuses of the batch that is under way, unless it is so already. This comes before any new event. */
    void followBatch() {
        if (omissions.batch() == users.batch()) {
            return;
        }
        Omissions before = omissions;
        omissions = omissions.in(users.batch());
        Map<PackedId, UserStatus> former = new HashMap<>();
        Map<List<Object>, List<Step>> personal = new HashMap<>();
        history.forEach(step -> {
            PackedId user = step.userId();
            UserStatus to = user == null ? null : users.changing().get(user);
            if (user != null && to != null) {
                UserStatus from = former.computeIfAbsent(user, first -> users.statusIn(before, user));
                if (to == UserStatus.EXCLUDED || from == UserStatus.EXCLUDED) {
                    omissions = omissions.plus(to == UserStatus.EXCLUDED ? step : step.negated());
                }
                if (to == UserStatus.COUNTED || from == UserStatus.COUNTED) {
                    tallies.forEach(tally -> tally.add(to == UserStatus.COUNTED ? step : step.negated()));
                    if (tallies.stream().anyMatch(tally -> tally.isPersonal(step))) {
                        personal.computeIfAbsent(Arrays.asList(user, step.signal()), first -> new ArrayList<>())
                                .add(step);
                    }
                }
            }
        });
        for (List<Step> steps : personal.values()) {
            int sign = counts(steps.get(0).userId()) ? 1 : -1;
            tallies.forEach(tally -> tally.addUser(steps, stored.facts().writerId(), sign));
        }
        facts = facts.byWriterWhoIs(users.statusIn(omissions, writerOf(facts)));
        changed = true;
    }

    /** Takes erased users' steps out of the history. They count nowhere already. */
    void dropErased() {
        List<Step> removed = new ArrayList<>();
        history.forEach(step -> {
            if (users.statusIn(omissions, step.userId()) == UserStatus.ERASED) {
                removed.add(step);
            }
        });
        history.change(
                removed.stream()
                        .filter(step -> step.key() != null)
                        .map(Step::blanked)
                        .toList(),
                removed);
        changed |= !removed.isEmpty();
    }

    private boolean counts(@Nullable PackedId user) {
        return users.statusIn(omissions, user) == UserStatus.COUNTED;
    }

    private static @Nullable PackedId writerOf(ArticleFacts article) {
        String writerId = article.writerId();
        return writerId == null ? null : PackedId.of(writerId);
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
        return new ArticleRecord(
                new ArticleSummary(facts, stored.opening(), lastActiveDay, counts, omissions), history.tail());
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

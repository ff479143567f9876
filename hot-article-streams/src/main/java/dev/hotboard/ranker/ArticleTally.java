package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Departure;
import dev.hotboard.rules.StepCounter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One article's counts under one generation of the rules, while the article is open. */
final class ArticleTally {
    private final CountedGeneration generation;
    private final StepCounter counter;
    private final Predicate<@Nullable PackedId> isCounted;
    private boolean isUnlisted;
    private boolean changed;

    private record UserSignal(String signal, String userId) {}

    /** Counts the article's whole history if it has no counts for this generation yet. */
    ArticleTally(
            CountedGeneration generation,
            CountingTime time,
            Consumer<Departure> departures,
            ArticleSummary stored,
            ArticleHistory history,
            Predicate<@Nullable PackedId> isCounted) {
        this.isCounted = isCounted;
        byte[] counts = stored.counts().get(generation.version());
        this.generation = generation;
        this.counter = time.counter(counts, departures);
        if (counts == null) {
            relist();
            countAll(stored, history);
        }
    }

    CountedGeneration generation() {
        return generation;
    }

    StepCounter counter() {
        return counter;
    }

    /** Whether the generation's lists may not have heard of the article. */
    boolean isUnlisted() {
        return isUnlisted;
    }

    boolean hasChanged() {
        return changed;
    }

    void relist() {
        isUnlisted = true;
        changed = true;
    }

    void subtract(Departure departure) {
        counter.counts().subtract(departure);
        changed = true;
    }

    /** Counts a step of the history, or the negation of one, where its user's other steps play no part. */
    void add(Step step) {
        counter.add(step);
        changed = true;
    }

    boolean isPersonal(Step step) {
        return generation.rules().personalSources().contains(step.signal());
    }

    /** Counts the rest for all of one user's steps in one signal, or with -1 takes that back. */
    void addUser(List<Step> steps, @Nullable String writerId, int sign) {
        Step first = steps.get(0);
        counter.addUser(
                requireNonNull(first.signal()),
                steps,
                String.valueOf(first.userId()).equals(writerId),
                sign);
    }

    void expire(Instant now) {
        changed |= counter.counts().expire(now);
    }

    /**
     * @param steps what has come, and the negation of what has been replaced, both without those of excluded users
     * @param history which does not have these changes yet
     */
    void count(List<Step> steps, ArticleHistory history, ArticleFacts before, ArticleFacts after) {
        changed |= !steps.isEmpty();
        steps.forEach(counter::add);
        if (after.core().created() != null
                && (before.core().created() == null || before.createdAt() != after.createdAt())) {
            counter.noteCreation(after.createdAt());
        }
        Set<String> personal = generation.rules().personalSources();
        if (!personal.isEmpty()) {
            byUser(steps, personal, before.writerId(), after.writerId()).forEach((who, fresh) -> {
                if (!isCounted.test(PackedId.of(who.userId))) {
                    return;
                }
                List<Step> all = history.find(who.signal, StepIndex.By.USER, who.userId);
                counter.addUser(who.signal, all, who.userId.equals(before.writerId()), -1);
                all.addAll(fresh);
                counter.addUser(who.signal, all, who.userId.equals(after.writerId()), 1);
            });
        }
    }

    private void countAll(ArticleSummary stored, ArticleHistory history) {
        OpeningBalance opening = stored.opening();
        if (opening != null) {
            counter.open(opening);
        }
        history.forEach(step -> {
            if (isCounted.test(step.userId())) {
                counter.add(step);
            }
        });
        String writerId = stored.facts().writerId();
        for (String signal : generation.rules().personalSources()) {
            history.forEachUser(signal, steps -> {
                if (isCounted.test(steps.get(0).userId())) {
                    addUser(steps, writerId, 1);
                }
            });
        }
        if (stored.facts().core().created() != null) {
            counter.noteCreation(stored.facts().createdAt());
        }
    }

    /** The users whose share may have changed, with their new steps. A change of writer changes two. */
    private static Map<UserSignal, List<Step>> byUser(
            List<Step> steps, Set<String> personal, @Nullable String formerWriter, @Nullable String writer) {
        Map<UserSignal, List<Step>> byUser = new HashMap<>();
        for (Step step : steps) {
            String signal = step.signal();
            if (signal != null && step.userId() != null && personal.contains(signal)) {
                byUser.computeIfAbsent(new UserSignal(signal, step.userId().toString()), first -> new ArrayList<>())
                        .add(step);
            }
        }
        if (!Objects.equals(formerWriter, writer)) {
            for (String signal : personal) {
                Stream.of(formerWriter, writer)
                        .filter(Objects::nonNull)
                        .forEach(user -> byUser.putIfAbsent(new UserSignal(signal, user), List.of()));
            }
        }
        return byUser;
    }
}

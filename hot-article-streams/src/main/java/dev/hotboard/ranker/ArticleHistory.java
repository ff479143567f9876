package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.HistoryTail;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.PageKey;
import dev.hotboard.history.Step;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One article's steps, sorted by event id: the last few in its own row, the others in pages. It is the record of which ids
 * have been seen, too. An id that rises above the pages, as most do, needs no look-up. It serves one change, after which
 * only {@link #tail} may be asked.
 */
final class ArticleHistory {
    private static final int PAGE_STEPS = 64;

    /** Random ids are put into the middle, and a page that has grown to this is split. */
    private static final int MAX_PAGE_STEPS = 96;

    private final String articleId;
    private final PageStore pages;
    private List<Step> tail;
    private @Nullable PackedId pagedUpTo;
    private long oldestPagedAt;
    private long lateArrivalAt;
    private PageStore.@Nullable Page lastRead;
    private @Nullable PackedId lastAsked;

    ArticleHistory(String articleId, HistoryTail stored, PageStore pages) {
        this.articleId = articleId;
        this.pages = pages;
        this.tail = stored.steps();
        this.pagedUpTo = stored.pagedUpTo();
        this.oldestPagedAt = stored.oldestPagedAt();
        this.lateArrivalAt = stored.lateArrivalAt();
    }

    HistoryTail tail() {
        return new HistoryTail(tail, pagedUpTo, oldestPagedAt, lateArrivalAt);
    }

    /** The step that has that id, if any. Each page is read once if the ids are asked in their order. */
    @Nullable
    Step stepWith(PackedId id) {
        Step probe = new Step(id, 0, 0, null, 0, null, null);
        List<Step> steps = isPaged(probe) ? pageFor(probe).steps() : tail;
        int found = Collections.binarySearch(steps, probe, Step.BY_ID);
        return found < 0 ? null : steps.get(found);
    }

    void forEach(Consumer<Step> action) {
        forEachPaged(action);
        tail.forEach(action);
    }

    /** The steps in a signal that have this user, or this key. */
    List<Step> find(String signal, StepIndex.By by, String subject) {
        List<Step> found = new ArrayList<>();
        forEachIndexed(signal, by, subject, found::add);
        for (Step step : tail) {
            if (signal.equals(step.signal()) && subject.equals(by.subjectOf(step))) {
                found.add(step);
            }
        }
        return found;
    }

    /** Hands over each user's steps in a signal, holding only one user's at a time. */
    void forEachUser(String signal, Consumer<List<Step>> action) {
        Map<PackedId, List<Step>> inTail = new HashMap<>();
        for (Step step : tail) {
            if (signal.equals(step.signal()) && step.userId() != null) {
                inTail.computeIfAbsent(step.userId(), first -> new ArrayList<>())
                        .add(step);
            }
        }
        List<Step> ofUser = new ArrayList<>();
        forEachIndexed(signal, StepIndex.By.USER, null, step -> {
            if (!ofUser.isEmpty() && !Objects.equals(ofUser.get(0).userId(), step.userId())) {
                action.accept(ofUser);
                ofUser.clear();
            }
            ofUser.addAll(Objects.requireNonNullElse(inTail.remove(step.userId()), List.of()));
            ofUser.add(step);
        });
        if (!ofUser.isEmpty()) {
            action.accept(ofUser);
        }
        inTail.values().forEach(action);
    }

    /** Adds new steps and removes held ones. Both are sorted by id. */
    void change(List<Step> added, List<Step> removed) {
        int addedToPages = countWhile(added, 0, this::isPaged);
        int removedFromPages = countWhile(removed, 0, this::isPaged);
        List<Step> entered = new ArrayList<>(added.subList(0, addedToPages));
        List<Step> left = removed.subList(0, removedFromPages);
        changePages(entered, left);
        tail = merge(
                tail, added.subList(addedToPages, added.size()), removed.subList(removedFromPages, removed.size()));
        int spilled = writeFullPages(tail, PAGE_STEPS);
        if (spilled > 0) {
            entered.addAll(tail.subList(0, spilled));
            pagedUpTo = tail.get(spilled - 1).id();
            tail = List.copyOf(tail.subList(spilled, tail.size()));
        }
        if (!entered.isEmpty() || !left.isEmpty()) {
            oldestPagedAt = Math.min(oldestPagedAt, oldestOf(entered));
            pages.index().update(articleId, entered, left);
        }
    }

    /** An id must be remembered for some time after it arrives, however old its event is. */
    void noteLateArrival(long now) {
        lateArrivalAt = now;
    }

    /** Turns the steps that occurred before that time into totals, and tells whether there were any. */
    boolean foldBefore(long time) {
        if (lateArrivalAt >= time || Math.min(oldestPagedAt, oldestOf(tail)) >= time) {
            return false;
        }
        tail = fold(tail, time);
        if (oldestPagedAt < time) {
            oldestPagedAt = Long.MAX_VALUE;
            pages.index().drop(articleId);
            pages.forEach(articleId, page -> {
                List<Step> folded = fold(page.steps(), time);
                oldestPagedAt = Math.min(oldestPagedAt, oldestOf(folded));
                if (!folded.equals(page.steps())) {
                    pages.write(page.key(), folded);
                }
            });
        }
        return true;
    }

    /** Of the steps that can still be turned into totals. */
    private static long oldestOf(List<Step> steps) {
        long oldest = Long.MAX_VALUE;
        for (Step step : steps) {
            if (step.key() == null && step.occurredAt() != Step.TIMELESS) {
                oldest = Math.min(oldest, step.occurredAt());
            }
        }
        return oldest;
    }

    /** Leaves one step for each signal and user, so that a limit for each user still holds. Settings stay as they are. */
    private static List<Step> fold(List<Step> steps, long time) {
        List<Step> kept = new ArrayList<>();
        Map<List<Object>, Step> sums = new HashMap<>();
        for (Step step : steps) {
            String signal = step.signal();
            if (step.key() != null || step.occurredAt() >= time) {
                kept.add(step);
            } else if (signal != null) {
                sums.compute(
                        Arrays.asList(signal, step.userId()),
                        (same, sum) -> new Step(
                                sum == null ? step.id() : sum.id(),
                                Step.TIMELESS,
                                Step.TIMELESS,
                                signal,
                                step.count() + (sum == null ? 0 : sum.count()),
                                step.userId(),
                                null));
            }
        }
        sums.values().stream().filter(sum -> sum.count() != 0).forEach(kept::add);
        kept.sort(Step.BY_ID);
        return kept;
    }

    private void changePages(List<Step> added, List<Step> removed) {
        for (int a = 0, r = 0; a < added.size() || r < removed.size(); ) {
            boolean addsNext =
                    r == removed.size() || (a < added.size() && Step.BY_ID.compare(added.get(a), removed.get(r)) < 0);
            PageStore.Page page = pageFor(addsNext ? added.get(a) : removed.get(r));
            int addedEnd = countWhile(added, a, page::reaches);
            int removedEnd = countWhile(removed, r, page::reaches);
            List<Step> steps = merge(page.steps(), added.subList(a, addedEnd), removed.subList(r, removedEnd));
            pages.write(page.key(), steps.subList(writeFullPages(steps, MAX_PAGE_STEPS), steps.size()));
            a = addedEnd;
            r = removedEnd;
        }
    }

    /** Writes pages from the start until at most so many steps are left, and returns how many it wrote. */
    private int writeFullPages(List<Step> steps, int mostLeft) {
        int written = 0;
        for (; steps.size() - written > mostLeft; written += PAGE_STEPS) {
            List<Step> page = steps.subList(written, written + PAGE_STEPS);
            pages.write(PageKey.of(articleId, page.get(PAGE_STEPS - 1).id()), page);
        }
        return written;
    }

    private void forEachPaged(Consumer<Step> action) {
        if (pagedUpTo != null) {
            pages.forEach(articleId, page -> page.steps().forEach(action));
        }
    }

    private void forEachIndexed(String signal, StepIndex.By by, @Nullable String subject, Consumer<Step> action) {
        if (pagedUpTo != null) {
            pages.index().require(articleId, by, signal, this::forEachPaged);
            pages.index().forEach(articleId, by, signal, subject, action);
        }
    }

    private boolean isPaged(Step step) {
        return pagedUpTo != null && step.id().compareTo(pagedUpTo) <= 0;
    }

    private PageStore.Page pageFor(Step step) {
        PageStore.Page page = lastRead;
        if (page == null || step.id().compareTo(requireNonNull(lastAsked)) < 0 || !page.reaches(step)) {
            page = pages.pageFor(articleId, step.id(), requireNonNull(pagedUpTo));
            lastRead = page;
            lastAsked = step.id();
        }
        return page;
    }

    /** The index of the first step from {@code from} on that fails the test. */
    private static int countWhile(List<Step> steps, int from, Predicate<Step> test) {
        int end = from;
        while (end < steps.size() && test.test(steps.get(end))) {
            end++;
        }
        return end;
    }

    private static List<Step> merge(List<Step> held, List<Step> added, List<Step> removed) {
        List<Step> merged = new ArrayList<>(held.size() + added.size());
        merged.addAll(held);
        if (!removed.isEmpty()) {
            merged.removeIf(step -> Collections.binarySearch(removed, step, Step.BY_ID) >= 0);
        }
        merged.addAll(added);
        merged.sort(Step.BY_ID);
        return merged;
    }
}

package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.Place;
import dev.hotboard.ranking.Score;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Scores articles in one ranking. The ranker, a trial, the score route and the audit all use it. A period is given by its
 * first day, and is null if the ranking has none; an {@code asOf} is in {@link Minutes}.
 */
public final class Scorer {
    private static final double MILLIS_PER_SECOND = 1_000;
    private static final double MILLIS_PER_HOUR = 3_600_000;

    /**
     * A part of a formula's sum.
     *
     * @param value null if it is undefined
     */
    public record Term(String term, @Nullable Number value) {}

    private final RankingRule rule;
    private final CountPlan plan;
    private final List<String> signals;

    /** Where each of {@link #signals} is among an article's sums. */
    private final int[] slots;

    /** Where each signal of the formula is among {@link #signals}, and among an article's sums. */
    private final int[] formulaPlaces;

    private final int[] formulaSlots;
    private final int window;
    private final int heat;
    private final @Nullable WeightedSum sum;
    private final Score bar;

    Scorer(RankingRule rule, CountPlan plan) {
        this.rule = rule;
        this.plan = plan;
        Formula formula = rule.score();
        this.signals = Stream.concat(Step.BUILT_IN_SIGNALS.stream(), formula.signals().stream())
                .distinct()
                .toList();
        this.slots = signals.stream().mapToInt(plan.names::indexOf).toArray();
        this.formulaPlaces =
                formula.signals().stream().mapToInt(signals::indexOf).toArray();
        this.formulaSlots =
                formula.signals().stream().mapToInt(plan.names::indexOf).toArray();
        this.window = rule.events() instanceof Window.Rolling rolling ? plan.eventWindows.indexOf(rolling) : -1;
        Duration halfLife = rule.halfLife();
        this.heat = halfLife == null ? -1 : plan.heatOf(halfLife);
        this.sum = heat >= 0 || formula.hasWholeWeights() ? new WeightedSum(formula) : null;
        this.bar = sum == null
                ? SortKeys.ofDouble(rule.above())
                : SortKeys.ofWhole(new BigDecimal(rule.above())
                        .setScale(0, RoundingMode.FLOOR)
                        .toBigInteger());
    }

    public RankingRule rule() {
        return rule;
    }

    /** Those that an entry counts: the three built-in ones, then the formula's others. */
    public List<String> signals() {
        return signals;
    }

    /** The period in which something of that time lies, in Unix milliseconds. */
    public @Nullable LocalDate periodAt(long time) {
        return rule.isDated() ? rule.periodOf(LocalDate.ofInstant(Instant.ofEpochMilli(time), plan.zone)) : null;
    }

    /** When the period's lists are no longer served, in Unix milliseconds; {@link Long#MAX_VALUE} for never. */
    public long expiryOf(@Nullable LocalDate period) {
        return period == null ? Long.MAX_VALUE : endOf(period) + rule.keep().toMillis();
    }

    /** Whether an article of that creation time is inside the window for articles. */
    public boolean admits(long createdAt, @Nullable LocalDate period, long asOf) {
        if (rule.articles() instanceof Window.Rolling rolling) {
            return createdAt >= rolling.start(asOf);
        }
        return rule.articles() instanceof Window.All || Objects.equals(periodAt(createdAt), period);
    }

    /**
     * A created article as it stands, whatever keeps it out of the lists; null if the formula is undefined for it.
     *
     * @param asOf what its {@code age} is measured to
     */
    public @Nullable ListEntry entryOf(
            String articleId, ArticleFacts facts, SignalCounts sums, @Nullable LocalDate period, long asOf) {
        long[] counts = countsIn(sums, period);
        long createdAt = facts.createdAt();
        Score key = sum == null
                ? keyOf(rule.score(), counts, createdAt, asOf)
                : heat >= 0 ? sum.keyOfHeat(sums.heats.get(heat), formulaSlots) : sum.keyOf(counts, formulaPlaces);
        Description text = requireNonNull(facts.core().description());
        return key == null
                ? null
                : new ListEntry(
                        new Place(key, createdAt, articleId),
                        text.boardId(),
                        facts.writerId(),
                        Objects.hash(
                                text.title(),
                                text.url(),
                                facts.tags(),
                                facts.core().edited()),
                        counts);
    }

    /** Whether the entry's counts and score are enough for a list at that time, in Unix milliseconds. */
    public boolean qualifies(ListEntry entry, long now) {
        boolean isActive = rule.events() instanceof Window.All;
        for (int i = 0; !isActive && i < formulaPlaces.length; i++) {
            isActive = entry.counts()[formulaPlaces[i]] != 0;
        }
        Score key = entry.place().score();
        return isActive && (heat >= 0 ? decay().valueOf(key, now) > rule.above() : key.compareTo(bar) > 0);
    }

    /** Whether it qualifies at that time, or will later with no event: a negative score rises as it fades. */
    public boolean mayQualify(ListEntry entry, long now) {
        return (heat >= 0 && rule.above() < 0) || qualifies(entry, now);
    }

    /** The entry with its {@code age} measured to another minute; null if the formula is undefined then. */
    public @Nullable ListEntry aged(ListEntry entry, long asOf) {
        if (!rule.score().usesAge()) {
            return entry;
        }
        Score key = keyOf(rule.score(), entry.counts(), entry.place().createdAt(), asOf);
        return key == null ? null : entry.withKey(key);
    }

    /** The entry's score at that time, in Unix milliseconds. Only a score with a half-life depends on it. */
    public Number scoreOf(ListEntry entry, long now) {
        Score key = entry.place().score();
        if (heat >= 0) {
            return decay().valueOf(key, now);
        }
        return sum == null ? (Number) SortKeys.toDouble(key) : SortKeys.toWhole(key);
    }

    public ListedArticle describe(int rank, ListEntry entry, ArticleCard card, Instant now) {
        long[] counts = entry.counts();
        Map<String, Long> named = new LinkedHashMap<>();
        Arrays.stream(formulaPlaces).forEach(place -> named.put(signals.get(place), counts[place]));
        return new ListedArticle(
                rank,
                entry.articleId(),
                card.title(),
                entry.boardId(),
                Instant.ofEpochMilli(entry.place().createdAt()),
                scoreOf(entry, now.toEpochMilli()),
                counts[0],
                counts[1],
                counts[2],
                named,
                card.url(),
                entry.writerId(),
                card.tags());
    }

    /** The terms that add up to a created article's score at that time, in Unix milliseconds. */
    public List<Term> termsOf(ArticleFacts facts, SignalCounts sums, @Nullable LocalDate period, long asOf, long now) {
        long[] counts = countsIn(sums, period);
        List<Term> terms = new ArrayList<>();
        for (Formula term : rule.score().terms()) {
            Number value;
            if (heat >= 0 && term.isWeightedSum()) {
                value = decay().valueOf(new WeightedSum(term).keyOfHeat(sums.heats.get(heat), formulaSlots), now);
            } else if (sum != null && term.hasWholeWeights()) {
                value = SortKeys.toWhole(new WeightedSum(term).keyOf(counts, formulaPlaces));
            } else {
                Score key = keyOf(term, counts, facts.createdAt(), asOf);
                value = key == null ? null : SortKeys.toDouble(key);
            }
            terms.add(new Term(term.toString(), value));
        }
        return terms;
    }

    /** A formula's {@code age}, in hours, for a creation time in Unix milliseconds. */
    public static double ageOf(long createdAt, long asOf) {
        return Math.max(0, Minutes.toMillis(asOf) - createdAt) / MILLIS_PER_HOUR;
    }

    /** The counts of {@link #signals} in the window for events. No half-life lessens them. */
    public long[] countsIn(SignalCounts sums, @Nullable LocalDate period) {
        long[] all = rule.events() instanceof Window.Calendar unit
                ? sums.sumsBy(unit).get(requireNonNull(period))
                : window >= 0 ? sums.windows[window] : sums.totals;
        long[] counts = new long[slots.length];
        for (int i = 0; all != null && i < slots.length; i++) {
            counts[i] = all[slots[i]];
        }
        return counts;
    }

    /** Where the articles are that can qualify. */
    public CandidateRange candidates(@Nullable LocalDate period, long asOf, long now) {
        if (rule.articles() instanceof Window.Rolling rolling) {
            return new CandidateRange.Created(rolling.start(asOf), Long.MAX_VALUE);
        }
        if (period != null) {
            long start = period.atStartOfDay(plan.zone).toInstant().toEpochMilli();
            return rule.articles() instanceof Window.Calendar
                    ? new CandidateRange.Created(start, endOf(period))
                    : new CandidateRange.ActiveSince(start);
        }
        if (rule.events() instanceof Window.Rolling rolling) {
            return new CandidateRange.ActiveSince(rolling.start(asOf));
        }
        return heat >= 0 && rule.above() >= 0
                ? new CandidateRange.ActiveSince(plan.heats.get(heat).firstTime(now))
                : new CandidateRange.Created(Long.MIN_VALUE, Long.MAX_VALUE);
    }

    /** The sort key that stands for one of the first release, in one of its four rankings. */
    public Score keyOfReleased(Score released) {
        return heat >= 0 ? Decay.keyOfReleased(released) : SortKeys.ofWhole(released.major());
    }

    private @Nullable Score keyOf(Formula formula, long[] counts, long createdAt, long asOf) {
        double[] values = new double[formulaPlaces.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (double) counts[formulaPlaces[i]];
        }
        double score = formula.value(values, createdAt / MILLIS_PER_SECOND, ageOf(createdAt, asOf));
        return Double.isNaN(score) ? null : SortKeys.ofDouble(score);
    }

    private Decay decay() {
        return plan.heats.get(heat).decay;
    }

    private long endOf(LocalDate period) {
        return requireNonNull(rule.calendar())
                .after(period)
                .atStartOfDay(plan.zone)
                .toInstant()
                .toEpochMilli();
    }
}

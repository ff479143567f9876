package dev.hotboard.ranker;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.SiteRules;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A generation of the rules that a partition counts, and how far it has come with it. */
final class CountedGeneration {
    private final Generation generation;
    private final Map<String, Map<LocalDate, Long>> expiries = new HashMap<>();

    /** The key from which articles may still lack its counts; null once all have them. */
    byte @Nullable [] uncountedFrom;

    long articlesCounted;
    long articlesExpected;

    /** Whether its lists have been whole once, and so can be served. */
    boolean isReady;

    /** The minute that its rolling windows have reached. */
    long asOf;

    /** The minute that all its lists have reached. It is behind {@link #asOf} while a tick is under way. */
    long listedAsOf;

    /** Those under way, which must hear of every change to an article. */
    final List<Rescan> rescans = new ArrayList<>();

    private CountedGeneration(Generation generation) {
        this.generation = generation;
    }

    static CountedGeneration begin(Generation generation, long articles, Instant now) {
        CountedGeneration begun = new CountedGeneration(generation);
        begun.uncountedFrom = StoreRow.NO_BYTES;
        begun.articlesExpected = articles;
        begun.asOf = Minutes.of(now);
        begun.listedAsOf = begun.asOf;
        return begun;
    }

    static CountedGeneration read(Generation generation, BytesIn in) {
        CountedGeneration read = new CountedGeneration(generation);
        read.uncountedFrom = in.flag() ? in.bytes() : null;
        read.articlesCounted = in.number();
        read.articlesExpected = in.number();
        read.isReady = in.flag();
        read.asOf = in.number();
        read.listedAsOf = in.number();
        return read;
    }

    void writeTo(BytesOut out) {
        out.flag(uncountedFrom != null);
        if (uncountedFrom != null) {
            out.bytes(uncountedFrom);
        }
        out.number(articlesCounted)
                .number(articlesExpected)
                .flag(isReady)
                .number(asOf)
                .number(listedAsOf);
    }

    long version() {
        return generation.version();
    }

    SiteRules rules() {
        return generation.rules();
    }

    PartitionStatus.Standing standing() {
        long percent = PartitionStatus.COUNTED * articlesCounted / Math.max(1, articlesExpected);
        return new PartitionStatus.Standing(
                isReady ? PartitionStatus.COUNTED : (int) Math.min(percent, PartitionStatus.COUNTED - 1), listedAsOf);
    }

    /** {@link Scorer#expiryOf}, which is asked for every changed article. */
    long expiryOf(Scorer scorer, @Nullable LocalDate period) {
        return period == null
                ? Long.MAX_VALUE
                : expiries.computeIfAbsent(scorer.rule().name(), first -> new HashMap<>())
                        .computeIfAbsent(period, scorer::expiryOf);
    }

    /** How a visible article stands in a ranking's period; null if it is outside the window or has no score. */
    @Nullable
    ListEntry entryOf(
            Scorer scorer, String articleId, ArticleFacts facts, SignalCounts counts, @Nullable LocalDate period) {
        return scorer.admits(facts.createdAt(), period, asOf)
                ? scorer.entryOf(articleId, facts, counts, period, asOf)
                : null;
    }
}

package dev.hotboard.projection;

import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Stamp;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.StepCounter;
import java.time.Instant;
import java.util.Map;

/** Some articles as Redis held them. */
public final class StoredArticles {
    private final Map<String, ArticleSummary> summaries;
    private final CopyProgress before;
    private final CopyProgress after;

    StoredArticles(Map<String, ArticleSummary> summaries, CopyProgress before, CopyProgress after) {
        this.summaries = summaries;
        this.before = before;
        this.after = after;
    }

    /** False while Redis is new or wiped and no ranker has finished filling it. */
    public boolean isFilled() {
        return before.isFilled() && after.isFilled();
    }

    /** Whether {@link #countsOf} can answer for that generation. */
    public boolean areCountedIn(Generation generation) {
        return before.holds(generation.version()) && after.holds(generation.version());
    }

    /** Whether the ranker has seen any event of the article. */
    public boolean has(String articleId) {
        return summaries.containsKey(articleId);
    }

    public ArticleFacts factsOf(String articleId) {
        return summaryOf(articleId).facts();
    }

    /** The likes, comments and views of excluded users, which its counts leave out. */
    public Counts omittedFrom(String articleId) {
        return summaryOf(articleId).omissions().counts();
    }

    /** The time of the article's latest hide or unhide, or the epoch if it had none. */
    public Instant lastSwitch(String articleId) {
        Stamp switched = factsOf(articleId).core().switched();
        return switched == null ? Instant.EPOCH : switched.at();
    }

    /** The article's counts; all 0 if it is not known. */
    public SignalCounts countsOf(String articleId, Generation generation) {
        ArticleSummary summary = summaryOf(articleId);
        // From the beginning of time, nothing that is stored has expired.
        StepCounter counter = new CountingTime(generation.rules(), Instant.EPOCH, 0)
                .counter(summary.counts().get(generation.version()));
        OpeningBalance opening = summary.opening();
        if (opening != null && generation.version() == Generation.RELEASED) {
            counter.open(opening);
        }
        return counter.counts();
    }

    private ArticleSummary summaryOf(String articleId) {
        return summaries.getOrDefault(articleId, ArticleSummary.UNKNOWN);
    }
}

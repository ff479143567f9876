package dev.hotboard.ranker;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.LocalDate;
import java.util.List;
import java.util.TreeSet;

/**
 * How far a partition's upkeep has come. It is one row, after the others in the index of live articles.
 *
 * @param rules the settings that the lists follow or are being brought to, as text
 * @param generation rises with each change of those
 * @param reranked whether every list follows them
 * @param expiredBefore the first kept date at the end of the last sweep
 */
record SweepProgress(String rules, long generation, boolean reranked, LocalDate expiredBefore) {
    private static final byte[] KEY = RocksTable.endOf(new byte[0]);

    /** The stored progress, or if it was made under other rules, the start of a re-ranking. */
    static SweepProgress read(LoggedStore index, RankingRules current) {
        byte[] stored = index.table().get(KEY);
        if (stored == null) {
            return new SweepProgress(describe(current), 1, false, LocalDate.EPOCH);
        }
        BytesIn in = new BytesIn(stored);
        SweepProgress last = new SweepProgress(in.text(), in.number(), in.flag(), LocalDate.ofEpochDay(in.number()));
        return last.rules.equals(describe(current))
                ? last
                : new SweepProgress(describe(current), last.generation + 1, false, last.expiredBefore);
    }

    SweepProgress swept(LocalDate firstKeptDate) {
        return new SweepProgress(rules, generation, true, firstKeptDate);
    }

    void write(LoggedStore index) {
        BytesOut out = new BytesOut().text(rules).number(generation).flag(reranked);
        index.write(
                List.of(new StoreRow(KEY, out.number(expiredBefore.toEpochDay()).toArray())));
    }

    private static String describe(RankingRules rules) {
        Weights weights = rules.weights();
        return List.of(weights.like(), weights.comment(), weights.view(), rules.topSize(), rules.retentionDays())
                + String.join("\n", new TreeSet<>(rules.unrankedBoards()));
    }
}

package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.function.Supplier;

/** An article's value in the ranker's store of tallies and in that store's changelog. */
public record ArticleRecord(ArticleSummary summary, HistoryTail tail) {
    public static final ArticleRecord UNKNOWN = new ArticleRecord(ArticleSummary.UNKNOWN, HistoryTail.EMPTY);

    private static final int USUAL_STEP_BYTES = 24;

    /** Reads a value of either version. The origin is asked only for one that the first release wrote. */
    public static ArticleRecord read(byte[] value, Supplier<OpeningBalance.Origin> origin) {
        if (Formats.isReleased(value)) {
            return new ArticleRecord(ArticleSummary.readReleased(value, origin.get()), HistoryTail.EMPTY);
        }
        BytesIn in = Formats.reader(value);
        return new ArticleRecord(ArticleSummary.read(in.bytes()), HistoryTail.read(in));
    }

    /** The bytes of the summary alone. A tally of the first release is all summary. */
    public static byte[] summaryIn(byte[] value) {
        return Formats.isReleased(value) ? value : Formats.reader(value).bytes();
    }

    public byte[] toBytes() {
        byte[] head = summary.toBytes();
        BytesOut out =
                Formats.writer(head.length + USUAL_STEP_BYTES * (tail.steps().size() + 2));
        tail.writeTo(out.bytes(head));
        return out.toArray();
    }
}

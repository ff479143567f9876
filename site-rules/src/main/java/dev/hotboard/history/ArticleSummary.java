package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * All that is known of an article but its single events. This much of it is copied to Redis.
 *
 * @param opening null unless the first release had counted it
 * @param lastActiveDay the UTC day, from 1970, of its latest step; 0 if it has none
 * @param counts its counts as bytes, by the version of the rules under which they were counted
 */
public record ArticleSummary(
        ArticleFacts facts,
        @Nullable OpeningBalance opening,
        long lastActiveDay,
        Map<Long, byte[]> counts,
        Omissions omissions) {
    public static final ArticleSummary UNKNOWN = new ArticleSummary(ArticleFacts.UNKNOWN, null, 0, Map.of());

    public ArticleSummary(
            ArticleFacts facts, @Nullable OpeningBalance opening, long lastActiveDay, Map<Long, byte[]> counts) {
        this(facts, opening, lastActiveDay, counts, Omissions.NONE);
    }

    public static ArticleSummary read(byte[] value) {
        BytesIn in = Formats.reader(value);
        ArticleFacts facts = ArticleFacts.read(in);
        OpeningBalance opening = in.flag() ? OpeningBalance.read(in) : null;
        long lastActiveDay = in.number();
        Omissions omissions = Omissions.read(in);
        Map<Long, byte[]> counts = new TreeMap<>();
        while (in.hasMore()) {
            counts.put(in.number(), in.bytes());
        }
        return new ArticleSummary(facts, opening, lastActiveDay, counts, omissions);
    }

    /** Reads a tally of the first release, which is not yet counted under any rules. */
    public static ArticleSummary readReleased(byte[] tally, OpeningBalance.Origin origin) {
        BytesIn in = new BytesIn(tally);
        ArticleFacts facts = ArticleFacts.of(ArticleFacts.readCore(in));
        return new ArticleSummary(facts, new OpeningBalance(origin, ReleasedSums.read(in)), 0, Map.of());
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(256);
        facts.writeTo(out);
        out.flag(opening != null);
        if (opening != null) {
            opening.writeTo(out);
        }
        omissions.writeTo(out.number(lastActiveDay));
        counts.forEach((version, bytes) -> out.number(version).bytes(bytes));
        return out.toArray();
    }
}

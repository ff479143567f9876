package dev.hotboard.ranking;

import java.math.BigInteger;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A tally as bytes, the same in RocksDB, Kafka and Redis.
 *
 * @deprecated It is a stored form of the first release, which Hotboard reads only to upgrade a site.
 */
@Deprecated
public final class TallyFormat {
    private TallyFormat() {}

    public static byte[] write(Tally tally) {
        BytesOut out = new BytesOut();
        Facts facts = tally.facts;
        write(out, facts.created());
        write(out, facts.edited());
        Description description = facts.description();
        out.flag(description != null);
        if (description != null) {
            out.description(description);
        }
        write(out, facts.switched());
        out.flag(facts.hidden()).flag(facts.deleted()).counts(tally.totals).text(tally.highestEventId);
        out.number(tally.days.size());
        tally.days.forEach((date, counts) -> out.number(date.toEpochDay()).counts(counts));
        out.number(tally.heat.eras.size());
        tally.heat.eras.forEach((era, sums) -> out.number(era)
                .bytes(sums.likes().toByteArray())
                .bytes(sums.comments().toByteArray())
                .bytes(sums.views().toByteArray()));
        return out.toArray();
    }

    public static Tally read(String articleId, byte[] bytes, RankingRules rules) {
        BytesIn in = new BytesIn(bytes);
        Tally tally = new Tally(articleId, rules);
        tally.facts =
                new Facts(stamp(in), stamp(in), in.flag() ? in.description() : null, stamp(in), in.flag(), in.flag());
        tally.totals = in.counts();
        tally.highestEventId = in.text();
        for (long left = in.number(); left > 0; left--) {
            tally.days.put(LocalDate.ofEpochDay(in.number()), in.counts());
        }
        for (long left = in.number(); left > 0; left--) {
            tally.heat.eras.put(in.number(), new Heat.Sums(sum(in), sum(in), sum(in)));
        }
        return tally;
    }

    private static void write(BytesOut out, @Nullable Stamp stamp) {
        out.flag(stamp != null);
        if (stamp != null) {
            out.number(stamp.at().toEpochMilli()).text(stamp.eventId());
        }
    }

    private static @Nullable Stamp stamp(BytesIn in) {
        return in.flag() ? new Stamp(Instant.ofEpochMilli(in.number()), in.text()) : null;
    }

    private static BigInteger sum(BytesIn in) {
        return new BigInteger(in.bytes());
    }
}

package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Counts;
import dev.hotboard.ranking.Facts;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * An article's likes, comments and views as the first release stored them, in that order.
 *
 * @param highestEventId by length and then by characters
 * @param days the counts of the days that had not expired
 * @param heat the counts weighted by their times, by era
 */
public record ReleasedSums(
        Counts totals,
        String highestEventId,
        SortedMap<LocalDate, Counts> days,
        SortedMap<Long, List<BigInteger>> heat) {

    static ReleasedSums read(BytesIn in) {
        ReleasedSums sums = new ReleasedSums(counts(in), in.text(), new TreeMap<>(), new TreeMap<>());
        for (long left = in.number(); left > 0; left--) {
            sums.days.put(LocalDate.ofEpochDay(in.number()), counts(in));
        }
        for (long left = in.number(); left > 0; left--) {
            sums.heat.put(
                    in.number(),
                    List.of(new BigInteger(in.bytes()), new BigInteger(in.bytes()), new BigInteger(in.bytes())));
        }
        return sums;
    }

    void writeTo(BytesOut out) {
        write(out, totals);
        out.text(highestEventId).number(days.size());
        days.forEach((day, counts) -> write(out.number(day.toEpochDay()), counts));
        out.number(heat.size());
        heat.forEach((era, sums) -> {
            out.number(era);
            sums.forEach(sum -> out.bytes(sum.toByteArray()));
        });
    }

    /** The value that the first release would have stored for an article with these sums. */
    public byte[] toTally(Facts facts) {
        BytesOut out = new BytesOut();
        ArticleFacts.writeCore(out, facts);
        writeTo(out);
        return out.toArray();
    }

    private static Counts counts(BytesIn in) {
        return new Counts(in.number(), in.number(), in.number());
    }

    private static void write(BytesOut out, Counts counts) {
        out.number(counts.likes()).number(counts.comments()).number(counts.views());
    }
}

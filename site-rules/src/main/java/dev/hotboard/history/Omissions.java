package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Counts;

/**
 * What an article's counts leave out because of excluded users.
 *
 * @param batch the last batch of changed users that the article has been brought up to; 0 if none has touched it
 * @param counts those users' likes, comments and views, by which the audit's recount is higher
 */
public record Omissions(long batch, Counts counts) {
    public static final Omissions NONE = new Omissions(0, Counts.ZERO);

    public Omissions in(long laterBatch) {
        return new Omissions(laterBatch, counts);
    }

    public Omissions plus(Step step) {
        String signal = step.signal();
        return new Omissions(
                batch,
                counts.plus(new Counts(
                        Step.LIKES.equals(signal) ? step.count() : 0,
                        Step.COMMENTS.equals(signal) ? step.count() : 0,
                        Step.VIEWS.equals(signal) ? step.count() : 0)));
    }

    static Omissions read(BytesIn in) {
        return in.flag() ? new Omissions(in.number(), new Counts(in.number(), in.number(), in.number())) : NONE;
    }

    void writeTo(BytesOut out) {
        boolean any = !equals(NONE);
        out.flag(any);
        if (any) {
            out.number(batch).number(counts.likes()).number(counts.comments()).number(counts.views());
        }
    }
}

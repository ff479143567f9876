package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.Counts;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What the first release had counted for an article. It kept sums and no events, so these stand for that past. */
public record OpeningBalance(Origin origin, ReleasedSums sums) {
    /**
     * How the first release counted. Between the two times, in Unix milliseconds, lie the events that it may have
     * counted and whose ids it had forgotten.
     */
    public record Origin(ZoneId zone, Duration halfLife, long forgottenFrom, long forgottenUntil) {}

    static OpeningBalance read(BytesIn in) {
        Origin origin = new Origin(ZoneId.of(in.text()), Duration.ofNanos(in.number()), in.number(), in.number());
        return new OpeningBalance(origin, ReleasedSums.read(in));
    }

    void writeTo(BytesOut out) {
        out.text(origin.zone.getId()).number(origin.halfLife.toNanos());
        out.number(origin.forgottenFrom).number(origin.forgottenUntil);
        sums.writeTo(out);
    }

    /** Whether the first release could have seen the event, as far as its id tells. */
    public boolean mayHold(Step step) {
        String id = step.id().toString();
        String highest = sums.highestEventId();
        return id.length() != highest.length() ? id.length() < highest.length() : id.compareTo(highest) <= 0;
    }

    /** Whether it would have forgotten the id of this like, comment or view. */
    public boolean wouldHaveForgotten(Step step) {
        return step.signal() != null
                && Step.BUILT_IN_SIGNALS.contains(step.signal())
                && step.key() == null
                && step.occurredAt() >= origin.forgottenFrom
                && step.occurredAt() < origin.forgottenUntil;
    }

    /** The sums as steps without users: each day's at its start, and the rest of the totals without a time. */
    public List<Step> steps() {
        List<Step> steps = new ArrayList<>();
        Counts rest = sums.totals();
        for (Map.Entry<LocalDate, Counts> day : sums.days().entrySet()) {
            Counts counts = day.getValue();
            long start = day.getKey().atStartOfDay(origin.zone).toInstant().toEpochMilli();
            add(steps, day.getKey().toString(), start, counts);
            rest = rest.plus(new Counts(-counts.likes(), -counts.comments(), -counts.views()));
        }
        add(steps, "earlier", Step.TIMELESS, rest);
        return steps;
    }

    private static void add(List<Step> steps, String name, long at, Counts counts) {
        long[] amounts = {counts.likes(), counts.comments(), counts.views()};
        for (int i = 0; i < amounts.length; i++) {
            String signal = Step.BUILT_IN_SIGNALS.get(i);
            if (amounts[i] != 0) {
                PackedId id = PackedId.of("hotboard-opening-" + signal + "-" + name);
                steps.add(new Step(id, at, at, signal, amounts[i], null, null));
            }
        }
    }
}

package dev.hotboard.query.cache;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** How many values came from Redis, and how many from MySQL for each reason. */
record ReadCounters(Counter hit, Counter rebuilt, Counter refreshed, Counter bypassed) {
    static ReadCounters of(MeterRegistry meters, String kind) {
        return new ReadCounters(
                counter(meters, kind, "hit"),
                counter(meters, kind, "rebuilt"),
                counter(meters, kind, "refreshed"),
                counter(meters, kind, "bypassed"));
    }

    private static Counter counter(MeterRegistry meters, String kind, String outcome) {
        return meters.counter("hotboard.readmodel.reads", "kind", kind, "outcome", outcome);
    }
}

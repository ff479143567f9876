package dev.hotboard.ranker;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;

/** The ranker's meters. They count attempts, so a transaction that is aborted and redone counts twice. */
record RankerMeters(
        Counter events,
        Counter duplicates,
        Counter expired,
        Counter trimmed,
        Counter rerouted,
        Counter deadLetters,
        Counter refills,
        Timer ticks) {
    static RankerMeters in(MeterRegistry meters) {
        return new RankerMeters(
                meters.counter("hotboard.ranker.events"),
                meters.counter("hotboard.ranker.duplicates"),
                meters.counter("hotboard.ranker.expired"),
                meters.counter("hotboard.trimmed.events", "reader", "ranker"),
                meters.counter("hotboard.ranker.rerouted"),
                meters.counter("hotboard.dead.letters", "consumer", "ranker"),
                meters.counter("hotboard.ranker.refills"),
                meters.timer("hotboard.ranker.tick"));
    }
}

package dev.hotboard.webhooks;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.function.Function;

/** Counts how calls end. Each counter exists from the start, so that an alert sees its first rise. */
record CallResults(Counter delivered, Counter failed, Counter givenUp) {
    static CallResults in(MeterRegistry meters) {
        Function<String, Counter> counter = result -> meters.counter("hotboard.webhook.calls", "result", result);
        return new CallResults(counter.apply("delivered"), counter.apply("failed"), counter.apply("given-up"));
    }
}

package dev.hotboard.plumbing.health;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.time.Clock;

/** The clock that a part reads, and the two places it reports to. */
public record Monitor(Clock clock, MeterRegistry meters, Health health) {
    /** A monitor that nothing exports, for tests and the benchmark. */
    public static Monitor standalone(Clock clock) {
        return new Monitor(clock, new SimpleMeterRegistry(), new Health());
    }
}

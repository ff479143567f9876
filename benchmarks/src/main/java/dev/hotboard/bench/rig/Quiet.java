package dev.hotboard.bench.rig;

import java.time.Duration;
import java.util.stream.Stream;

/** Waits for the benchmark's processes to idle. A JVM compiles on after its run, which would slow the other side's. */
record Quiet(Duration patience) {
    private static final Duration SAMPLE = Duration.ofMillis(250);
    private static final Duration IDLE = SAMPLE.dividedBy(4);

    void await() throws InterruptedException {
        long start = System.nanoTime();
        Duration before;
        do {
            before = processorTime();
            Thread.sleep(SAMPLE.toMillis());
        } while (processorTime().minus(before).compareTo(IDLE) > 0 && System.nanoTime() - start < patience.toNanos());
    }

    private static Duration processorTime() {
        ProcessHandle self = ProcessHandle.current();
        return Stream.concat(Stream.of(self), self.descendants())
                .flatMap(process -> process.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }
}

package dev.hotboard.bench.rig;

import java.time.Duration;

/**
 * The sizes of a run.
 *
 * @param events those of the standard workload; growth has ten times as many
 * @param rows pending openings and subscribers, in the larger case
 * @param warmUp the least time for which a JVM works before it is measured
 * @param engineWarmUp the same for the ranker and for Flink, which take several drains to reach their speed
 * @param boardWarmUp the same for the whole of Hotboard, which has far more code to compile
 * @param window the length of one run of requests
 * @param rounds how often each figure is measured
 */
public record Plan(
        int events,
        int outboxRows,
        int rows,
        Duration warmUp,
        Duration engineWarmUp,
        Duration boardWarmUp,
        Duration window,
        int rounds) {
    public static final Plan FULL = new Plan(
            1_000_000,
            200_000,
            1_000_000,
            Duration.ofSeconds(15),
            Duration.ofSeconds(100),
            Duration.ofSeconds(120),
            Duration.ofSeconds(5),
            3);
    public static final Plan QUICK = new Plan(
            100_000,
            50_000,
            100_000,
            Duration.ofSeconds(8),
            Duration.ofSeconds(16),
            Duration.ofSeconds(45),
            Duration.ofSeconds(2),
            3);

    public Plan withRounds(int count) {
        return new Plan(events, outboxRows, rows, warmUp, engineWarmUp, boardWarmUp, window, count);
    }

    public Plan withEngineWarmUp(Duration length) {
        return new Plan(events, outboxRows, rows, warmUp, length, boardWarmUp, window, rounds);
    }
}

package dev.hotboard.app;

import dev.hotboard.plumbing.health.StartupException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Unmatched;

/** Stands in for the benchmark, which a checkout's launcher runs without coming here. */
@Command(name = "bench", description = "Measure Hotboard beside its baselines (from a checkout only).")
final class BenchCommand implements Runnable {
    @Unmatched
    final List<String> arguments = new ArrayList<>();

    @Override
    public void run() {
        throw new StartupException("the benchmark is not packaged; run `./hotboard bench` in a checkout.");
    }
}

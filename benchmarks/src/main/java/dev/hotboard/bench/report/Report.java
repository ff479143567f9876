package dev.hotboard.bench.report;

import com.sun.management.OperatingSystemMXBean;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.lang.management.ManagementFactory;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Gathers the figures of one run, and prints each as it comes. */
public final class Report {
    /** The measurements of one part. */
    @FunctionalInterface
    public interface Work {
        void run() throws Exception;
    }

    private record Machine(int cores, long memoryGb, String system, String java, BigDecimal loadAtStart) {}

    private final String size;
    private final PrintWriter out;
    private final Instant startedAt = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final Machine machine;
    private final Map<String, Figure> figures = new LinkedHashMap<>();
    private final Map<Ratio, BigDecimal> ratios = new EnumMap<>(Ratio.class);
    private final Map<String, Long> seconds = new LinkedHashMap<>();
    private final Map<String, String> failures = new LinkedHashMap<>();

    public Report(String size, PrintWriter out) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        this.size = size;
        this.out = out;
        this.machine = new Machine(
                system.getAvailableProcessors(),
                Math.round((double) system.getTotalMemorySize() / (1 << 30)),
                system.getName() + ' ' + system.getArch(),
                Runtime.version().toString(),
                Figure.rounded(system.getSystemLoadAverage(), 2));
    }

    /** A part that fails is recorded as such, and leaves the others to run. */
    public void part(String name, Work work) {
        out.println(name);
        long start = System.nanoTime();
        try {
            work.run();
        } catch (Exception failure) {
            failures.put(name, Causes.summary(failure));
            out.println("  failed: " + Text.printable(Causes.summary(failure)));
        }
        seconds.put(name, (System.nanoTime() - start) / 1_000_000_000);
    }

    public void add(String figure, String unit, double value) {
        BigDecimal rounded = Figure.rounded(value, 4);
        figures.computeIfAbsent(figure, name -> new Figure(unit, new ArrayList<>()))
                .runs()
                .add(rounded);
        out.printf("  %-32s %10s %s%n", figure, rounded, unit);
    }

    /** Divides the medians of two figures. */
    public void ratio(Ratio ratio, String figure, String baseline) {
        ratios.put(ratio, Figure.rounded(median(figure) / median(baseline), 3));
    }

    /** Takes a figure's median as a result. */
    public void median(Ratio result, String figure) {
        ratios.put(result, Figure.rounded(median(figure), 3));
    }

    private double median(String figure) {
        return Objects.requireNonNull(figures.get(figure), figure).median().doubleValue();
    }

    public boolean hasFailures() {
        return !failures.isEmpty();
    }

    public void printRatios() {
        out.println();
        ratios.forEach((ratio, value) -> {
            String verdict = (ratio.isMetBy(value.doubleValue()) ? "met:    " : "MISSED: ") + ratio.target();
            out.printf("%-30s %10s  %s%n", ratio.key(), value, ratio.hasTarget() ? verdict : "no target");
        });
        failures.keySet().forEach(part -> out.println("The part " + part + " failed."));
    }

    public String json() throws IOException {
        Map<String, BigDecimal> byKey = new LinkedHashMap<>();
        ratios.forEach((ratio, value) -> byKey.put(ratio.key(), value));
        Map<String, String> targets = new LinkedHashMap<>();
        ratios.keySet().forEach(ratio -> targets.put(ratio.key(), ratio.target()));
        Map<String, Object> all = new LinkedHashMap<>();
        all.put("size", size);
        all.put("startedAt", startedAt);
        all.put("machine", machine);
        all.put("ratios", byKey);
        all.put("targets", targets);
        all.put("figures", figures);
        all.put("seconds", seconds);
        all.put("failures", failures);
        return Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(all) + '\n';
    }
}

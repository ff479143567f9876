package dev.hotboard.bench.scale;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Child;
import dev.hotboard.bench.rig.Wait;
import java.io.IOException;
import java.time.Duration;

/** Times the real {@code hotboard up} on an empty site, weighs it once it is ready, and watches it idle. */
public record Footprint(Bench bench) {
    public void measure() throws IOException, InterruptedException {
        start("ready.first_start", false);
        for (int round = 0; round < bench.plan().rounds(); round++) {
            start("ready.restart", round == 0);
        }
        bench.report().median(Ratio.IDLE_CPU, "idle_cpu");
    }

    private void start(String figure, boolean idles) throws IOException, InterruptedException {
        String folder = bench.rig().folder().resolve("up").toString();
        long start = System.nanoTime();
        try (Child up = bench.rig().hotboard("up", "--port", "0", "--data-dir", folder)) {
            up.awaitLine("Hotboard is ready");
            bench.report().add(figure, "s", Wait.secondsSince(start));
            bench.report().add("memory.up_jvm", "MB", up.peakResidentMegabytes());
            bench.report().add("memory.up_mysql_and_redis", "MB", up.childrensPeakResidentMegabytes());
            if (idles) {
                Thread.sleep(bench.plan().boardWarmUp().multipliedBy(2).toMillis());
                for (int round = 0; round < bench.plan().rounds(); round++) {
                    Duration before = up.processorTime();
                    long from = System.nanoTime();
                    Thread.sleep(bench.plan().window().multipliedBy(2).toMillis());
                    bench.report()
                            .add(
                                    "idle_cpu",
                                    "% of a core",
                                    (double) up.processorTime().minus(before).toMillis()
                                            / 10
                                            / Wait.secondsSince(from));
                }
            }
        }
    }
}

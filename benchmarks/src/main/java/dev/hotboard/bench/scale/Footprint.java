package dev.hotboard.bench.scale;

import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Child;
import dev.hotboard.bench.rig.Wait;
import java.io.IOException;

/** Times the real {@code hotboard up} on an empty site, and weighs it once it is ready. */
public record Footprint(Bench bench) {
    public void measure() throws IOException {
        start("ready.first_start");
        for (int round = 0; round < bench.plan().rounds(); round++) {
            start("ready.restart");
        }
    }

    private void start(String figure) throws IOException {
        String folder = bench.rig().folder().resolve("up").toString();
        long start = System.nanoTime();
        try (Child up = bench.rig().hotboard("up", "--port", "0", "--data-dir", folder)) {
            up.awaitLine("Hotboard is ready");
            bench.report().add(figure, "s", Wait.secondsSince(start));
            bench.report().add("memory.up_jvm", "MB", up.peakResidentMegabytes());
            bench.report().add("memory.up_mysql_and_redis", "MB", up.childrensPeakResidentMegabytes());
        }
    }
}

package dev.hotboard.bench.site;

import static java.util.stream.Collectors.toMap;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.report.Report;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Wait;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.worker.Floor;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;

/** From a like to the list that shows it, beside the floor that MySQL, Debezium, Kafka and Redis set. */
public record Freshness(Bench bench) {
    private static final int ARTICLES = 10;

    public void measure() throws Exception {
        Worker hotboard = bench.rig().worker(Contender.HOTBOARD);
        Worker floor = bench.rig().worker(Contender.FLOOR);
        Duration warmUp = bench.plan().warmUp();
        int rounds = bench.plan().rounds();
        // 10,000 likes in a full run.
        Duration window = LikeDelays.BUSY.multipliedBy(bench.plan().events() / 100 / rounds + 1);
        Duration quietWindow = bench.plan().window().multipliedBy(2);
        ofHotboard(hotboard, warmUp, LikeDelays.BUSY);
        // Hotboard has had the likes part to warm it as well.
        ofFloor(floor, warmUp.multipliedBy(2), LikeDelays.BUSY);
        Map<String, List<double[]>> delays = new TreeMap<>();
        BiConsumer<String, double[]> note = (side, round) -> {
            add(bench.report(), side + "_round", round);
            delays.computeIfAbsent(side, first -> new ArrayList<>()).add(round);
        };
        for (int round = 0; round < rounds; round++) {
            note.accept("hotboard", ofHotboard(hotboard, window, LikeDelays.BUSY));
            note.accept("floor", ofFloor(floor, window, LikeDelays.BUSY));
            note.accept("quiet_hotboard", ofHotboard(hotboard, quietWindow, LikeDelays.QUIET));
            note.accept("quiet_floor", ofFloor(floor, quietWindow, LikeDelays.QUIET));
        }
        delays.forEach((side, all) -> add(
                bench.report(),
                side,
                all.stream().flatMapToDouble(Arrays::stream).sorted().toArray()));
        bench.report().ratio(Ratio.FRESHNESS_P50_VS_FLOOR, "freshness.hotboard_p50", "freshness.floor_p50");
        bench.report().ratio(Ratio.FRESHNESS_P99_VS_FLOOR, "freshness.hotboard_p99", "freshness.floor_p99");
        bench.report().ratio(Ratio.QUIET_P50_VS_FLOOR, "freshness.quiet_hotboard_p50", "freshness.quiet_floor_p50");
    }

    static void add(Report report, String side, double[] delays) {
        report.add("freshness." + side + "_p50", "ms", delays[delays.length / 2]);
        report.add("freshness." + side + "_p99", "ms", delays[delays.length * 99 / 100]);
    }

    private double[] ofHotboard(Worker hotboard, Duration window, Duration gap) throws Exception {
        try (Site site = bench.rig().newSite(Visitors.atNoon())) {
            Visitors visitors = new Visitors(site, LikeDelays.likesIn(window, gap));
            return hotboard.running(site, () -> {
                try (Http reader = new Http(site.port())) {
                    long[] articles = visitors.write(ARTICLES, "board");
                    return new LikeDelays(articles, visitors::liker, () -> Visitors.served(reader, "board"))
                            .measure(window, gap);
                }
            });
        }
    }

    private double[] ofFloor(Worker floor, Duration window, Duration gap) throws Exception {
        try (Site site = bench.rig().newSite(Map.of())) {
            BareTables tables = new BareTables(site);
            return floor.running(site, () -> {
                awaitStreaming(tables);
                return new LikeDelays(tables.write(ARTICLES), tables::liker, () -> likesOnTheFloor(site))
                        .measure(window, gap);
            });
        }
    }

    private static void awaitStreaming(BareTables tables) throws Exception {
        long probe = tables.write(1)[0];
        AtomicInteger users = new AtomicInteger();
        try (Liker liker = tables.liker()) {
            Wait.until("Debezium to stream", () -> {
                liker.toggle(probe, users.incrementAndGet());
                return likesOnTheFloor(tables.site()).containsKey(probe);
            });
        }
    }

    private static Map<Long, Long> likesOnTheFloor(Site site) {
        return site.redis().zrangeWithScores(Floor.LIKES, 0, -1).stream()
                .collect(toMap(member -> Long.valueOf(member.getElement()), member -> (long) member.getScore()));
    }
}

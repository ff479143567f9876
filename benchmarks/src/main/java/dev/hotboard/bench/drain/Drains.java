package dev.hotboard.bench.drain;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.report.Report;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.worker.Contender;
import dev.hotboard.bench.workload.Finish;
import dev.hotboard.bench.workload.ServedFinish;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.SortedSetsFinish;
import dev.hotboard.bench.workload.Workload;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The parts that drain a backlog. */
public final class Drains {
    private record Run(String figure, Drainer drainer, Workload workload, Drainer.Inspection afterwards) {
        Run(String figure, Drainer drainer, Workload workload) {
            this(figure, drainer, workload, site -> {});
        }
    }

    private final Bench bench;
    private final Report report;
    private final Shape standard;

    public Drains(Bench bench) {
        this.bench = bench;
        this.report = bench.report();
        this.standard = Shape.standard(bench.plan().events());
    }

    public void besideBaselines() throws Exception {
        Drainer perEvent =
                new Drainer("per_event", bench.rig().worker(Contender.PER_EVENT), Duration.ZERO, Finish::ofDailySets);
        Drainer parseOnly = new Drainer(
                "parse_only",
                bench.rig().worker(Contender.PARSE_ONLY),
                bench.plan().warmUp(),
                Finish::ofParsing);
        Workload tenth = Workload.of(Shape.standard(standard.events() / 10));
        perEvent.worker().warm(Duration.ZERO, () -> perEvent.drain(bench.rig(), tenth, site -> {}));
        compare("drain", Workload.of(standard), List.of(Drainer.hotboard(bench), flink(), perEvent, parseOnly));
        report.ratio(Ratio.DRAIN_VS_FLINK, "drain.hotboard", "drain.flink");
        report.ratio(Ratio.DRAIN_VS_PER_EVENT, "drain.hotboard", "drain.per_event");
        report.ratio(Ratio.DRAIN_VS_PARSE_ONLY, "drain.hotboard", "drain.parse_only");
    }

    public void withUuids() throws Exception {
        Drainer dataStream = new Drainer(
                "datastream", bench.rig().flink("DataStreamJob"), bench.plan().engineWarmUp(), SortedSetsFinish::new);
        compare("uuid", Workload.of(standard.withUuids()), List.of(Drainer.hotboard(bench), flink(), dataStream));
        report.ratio(Ratio.DRAIN_VS_DATASTREAM, "uuid.hotboard", "uuid.datastream");
        report.ratio(Ratio.UUID_DRAIN_VS_FLINK, "uuid.hotboard", "uuid.flink");
    }

    public void realLog() throws Exception {
        Path log = bench.log();
        if (log != null) {
            // Enough for ten seconds and more, beside which Flink's wait for a mini-batch weighs little.
            compare("log", Workload.read(log, standard.events() * 5 / 2), List.of(Drainer.hotboard(bench), flink()));
            report.ratio(Ratio.LOG_DRAIN_VS_FLINK, "log.hotboard", "log.flink");
        }
    }

    public void besideRelease() throws Exception {
        Path checkout = bench.release();
        if (checkout != null) {
            Drainer release = new Drainer(
                    "release", bench.rig().rankerOf(checkout), bench.plan().engineWarmUp(), ServedFinish::new);
            compare("release", Workload.of(standard), List.of(Drainer.hotboard(bench), release));
            report.ratio(Ratio.DRAIN_VS_RELEASE, "release.hotboard", "release.release");
        }
    }

    /** What the standard drain leaves on disk. Nothing is timed, so nothing is warmed. */
    public void history() throws Exception {
        history("history", Workload.of(standard), Ratio.HISTORY_BYTES_PER_EVENT);
        history("uuid_history", Workload.of(standard.withUuids()), Ratio.UUID_HISTORY_BYTES_PER_EVENT);
    }

    private void history(String name, Workload workload, Ratio result) throws Exception {
        String unit = "bytes per event";
        double events = workload.events().size();
        for (int round = 0; round < bench.plan().rounds(); round++) {
            Drainer.hotboard(bench).drain(bench.rig(), workload, site -> {
                HistoryCost cost = HistoryCost.of(site);
                report.add(name + ".in_rocksdb", unit, cost.rocksDb() / events);
                report.add(name + ".in_changelogs", unit, cost.changelogs() / events);
                report.add(name + ".in_both", unit, (cost.rocksDb() + cost.changelogs()) / events);
                report.add(name + ".with_tallies", unit, cost.wholeStores() / events);
                disk(name + ".disk", site, workload);
            });
        }
        report.median(result, name + ".in_both");
    }

    public void growth() throws Exception {
        Drainer hotboard = Drainer.hotboard(bench);
        Workload tenfold = Workload.of(Shape.standard(10 * standard.events()));
        alternate(List.of(
                new Run("growth.standard", hotboard, Workload.of(standard)),
                new Run("growth.tenfold", hotboard, tenfold, site -> footprint(site, hotboard, tenfold)),
                new Run("growth.boards", hotboard, Workload.of(standard.withBoards(standard.events() / 100))),
                new Run("growth.hot_article", hotboard, Workload.of(standard.withHotShare(0.5)))));
        report.ratio(Ratio.TENFOLD_VS_STANDARD, "growth.tenfold", "growth.standard");
        report.ratio(Ratio.BOARDS_VS_STANDARD, "growth.boards", "growth.standard");
        report.ratio(Ratio.HOT_ARTICLE_VS_STANDARD, "growth.hot_article", "growth.standard");
    }

    private void footprint(Site site, Drainer hotboard, Workload workload) throws IOException {
        disk("disk", site, workload);
        report.add("memory.ranker", "MB", hotboard.worker().process().peakResidentMegabytes());
    }

    private void disk(String name, Site site, Workload workload) throws IOException {
        String unit = "MB per million events";
        double events = workload.events().size();
        report.add(name + ".events_topic", unit, (double) site.topicBytes("events") / events);
        report.add(name + ".changelogs", unit, (double) site.topicBytes("ranker") / events);
        report.add(name + ".rocksdb", unit, (double) site.folderBytes() / events);
    }

    private void compare(String part, Workload workload, List<Drainer> sides) throws Exception {
        alternate(sides.stream()
                .map(side -> new Run(part + '.' + side.name(), side, workload))
                .toList());
    }

    private void alternate(List<Run> runs) throws Exception {
        for (Run run : runs) {
            run.drainer()
                    .worker()
                    .warm(run.drainer().warmUp(), () -> run.drainer().drain(bench.rig(), run.workload(), site -> {}));
        }
        for (int round = 0; round < bench.plan().rounds(); round++) {
            for (Run run : runs) {
                double rate = run.drainer().drain(bench.rig(), run.workload(), run.afterwards());
                report.add(run.figure(), "events/s", rate);
            }
        }
    }

    private Drainer flink() throws IOException {
        return new Drainer("flink", bench.rig().flink("FlinkJob"), bench.plan().engineWarmUp(), Finish::ofDailySets);
    }
}

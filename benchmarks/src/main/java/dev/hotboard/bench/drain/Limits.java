package dev.hotboard.bench.drain;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Child;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.rig.Worker;
import dev.hotboard.bench.workload.Scenarios;
import dev.hotboard.bench.workload.Workload;
import dev.hotboard.events.Event;
import java.time.Instant;
import java.util.List;

/** Two sites that strain a ranker's transactions and its heap. Each runs once, in a new JVM with its own peak of memory. */
public record Limits(Bench bench) {
    private static final String CAPPED = """
            signals:
              fans: {of: likes, perUser: %1$d, writer: false}
              commenters: {of: comments, perUser: %1$d, writer: false}
              readers: {of: views, perUser: %1$d, writer: false}
            rankings:
              people: {score: 3 * fans + 2 * commenters + readers}
            """;
    private static final String ALL_TIME = "rankings: {top: {score: views, size: 1000}}";
    private static final int DELETED = 2_000;

    @FunctionalInterface
    private interface Steps {
        void of(RankerRun run) throws Exception;
    }

    /** One article draws all the events, from a tenth as many users. Then the rules change, and then its writer. */
    public void longArticle() throws Exception {
        longArticle("long_article", false, Ratio.LONG_ARTICLE_RESTARTS);
        longArticle("long_article_uuid", true, Ratio.LONG_ARTICLE_UUID_RESTARTS);
    }

    /** One board has all the articles, and the best of its all-time list are deleted. */
    public void largeBoard() throws Exception {
        int articles = bench.plan().events();
        Workload first = Workload.of(Scenarios.oneBoard(articles, Instant.now()), ALL_TIME);
        List<Event> deletes = Scenarios.deletesOfBest(first.events(), DELETED);
        Workload last = first.with(deletes);
        strain("large_board", first, Ratio.LARGE_BOARD_RESTARTS, run -> {
            bench.report().add("large_board.deletes", "s", run.count(deletes, last));
        });
    }

    private void longArticle(String name, boolean uuids, Ratio restarts) throws Exception {
        List<Event> events = Scenarios.oneArticle(bench.plan().events(), uuids, Instant.now());
        Workload first = Workload.of(events, CAPPED.formatted(1));
        Workload changed = first.under(CAPPED.formatted(2));
        List<Event> handover = List.of(Scenarios.changeOfWriter(events));
        Workload last = changed.with(handover);
        strain(name, first, restarts, run -> {
            bench.report().add(name + ".new_rules", "s", run.rebuild(changed));
            bench.report().add(name + ".new_writer", "s", run.count(handover, last));
        });
    }

    private void strain(String name, Workload first, Ratio restarts, Steps further) throws Exception {
        Worker ranker = bench.rig().newRanker();
        try (Site site = Drainer.newSite(bench.rig(), first);
                Child process = ranker.process()) {
            RankerRun run = new RankerRun(site, ranker);
            ranker.running(site, () -> {
                try {
                    bench.report().add(name + ".drain", "s", run.count(first.events(), first));
                    further.of(run);
                } finally {
                    process.requireAlive();
                    bench.report().add(name + ".restarts", "restarts", run.restarts());
                    bench.report().add(name + ".peak_memory", "MB", process.peakResidentMegabytes());
                    bench.report().median(restarts, name + ".restarts");
                }
                return site;
            });
        }
    }
}

package dev.hotboard.bench.drain;

import dev.hotboard.bench.report.Ratio;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.rig.Site;
import dev.hotboard.bench.workload.Shape;
import dev.hotboard.bench.workload.Workload;
import java.io.IOException;
import java.util.concurrent.Callable;

/** The parts that count one backlog under the default rules and under a site's own. */
public final class OwnRules {
    private final Bench bench;
    private final Drainer hotboard;
    private final Workload standard;
    private final Workload own;

    public OwnRules(Bench bench) throws IOException {
        this.bench = bench;
        this.hotboard = Drainer.hotboard(bench);
        this.standard = Workload.of(Shape.standard(bench.plan().events()).withSignals());
        this.own = standard.under(bench.rules());
    }

    public void besideStandard() throws Exception {
        alternate("rules.own", () -> drain(own), "rules.standard", () -> drain(standard));
        bench.report().ratio(Ratio.RULES_VS_STANDARD, "rules.own", "rules.standard");
    }

    public void rebuildBesideDrain() throws Exception {
        alternate("rebuild.rebuild", this::rebuild, "rebuild.drain", () -> drain(own));
        bench.report().ratio(Ratio.REBUILD_VS_DRAIN, "rebuild.rebuild", "rebuild.drain");
    }

    /** Each side runs once unmeasured, since a warm JVM may never have seen its code. */
    private void alternate(String figure, Callable<Double> side, String otherFigure, Callable<Double> other)
            throws Exception {
        hotboard.worker().warm(hotboard.warmUp(), () -> drain(own));
        if (!hotboard.warmUp().isZero()) {
            side.call();
            other.call();
        }
        for (int round = 0; round < bench.plan().rounds(); round++) {
            bench.report().add(figure, "events/s", side.call());
            bench.report().add(otherFigure, "events/s", other.call());
        }
    }

    private double drain(Workload workload) throws Exception {
        return hotboard.drain(bench.rig(), workload, site -> {});
    }

    private double rebuild() throws Exception {
        try (Site site = Drainer.newSite(bench.rig(), standard)) {
            RankerRun run = new RankerRun(site, hotboard.worker());
            return hotboard.worker().running(site, () -> {
                run.count(standard.events(), standard);
                hotboard.worker().awaitQuiet();
                return own.events().size() / run.rebuild(own);
            });
        }
    }
}

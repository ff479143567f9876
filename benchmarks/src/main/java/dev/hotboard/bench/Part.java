package dev.hotboard.bench;

import dev.hotboard.bench.drain.Drains;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.scale.FanOuts;
import dev.hotboard.bench.scale.Footprint;
import dev.hotboard.bench.scale.IdleTicks;
import dev.hotboard.bench.site.Freshness;
import dev.hotboard.bench.site.LikeRates;
import dev.hotboard.bench.site.Reads;
import java.util.Locale;

/** What can be run alone. Each part measures both sides of its ratios. */
enum Part {
    DRAIN,
    LIKES,
    FRESHNESS,
    READS,
    UUID,
    LOG,
    OPENINGS,
    FANOUT,
    FOOTPRINT,
    GROWTH;

    void measure(Bench bench) throws Exception {
        switch (this) {
            case DRAIN -> new Drains(bench).besideBaselines();
            case LIKES -> new LikeRates(bench).measure();
            case FRESHNESS -> new Freshness(bench).measure();
            case READS -> new Reads(bench).measure();
            case UUID -> new Drains(bench).withUuids();
            case LOG -> new Drains(bench).realLog();
            case OPENINGS -> new IdleTicks(bench).measure();
            case FANOUT -> new FanOuts(bench).measure();
            case FOOTPRINT -> new Footprint(bench).measure();
            case GROWTH -> new Drains(bench).growth();
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

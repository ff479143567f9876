package dev.hotboard.bench;

import dev.hotboard.bench.drain.Drains;
import dev.hotboard.bench.drain.Exclusions;
import dev.hotboard.bench.drain.Limits;
import dev.hotboard.bench.drain.MinuteTicks;
import dev.hotboard.bench.drain.OwnRules;
import dev.hotboard.bench.rig.Bench;
import dev.hotboard.bench.scale.FanOuts;
import dev.hotboard.bench.scale.Footprint;
import dev.hotboard.bench.scale.IdleTicks;
import dev.hotboard.bench.site.FirstReads;
import dev.hotboard.bench.site.Freshness;
import dev.hotboard.bench.site.HotReads;
import dev.hotboard.bench.site.LikeRates;
import dev.hotboard.bench.site.Reads;
import dev.hotboard.bench.site.SourceFreshness;
import java.util.Locale;
import java.util.UUID;

/** What can be run alone. Each part measures both sides of its ratios. */
enum Part {
    DRAIN,
    LIKES,
    FRESHNESS,
    READS,
    HOT_READS,
    UUID,
    LOG,
    OPENINGS,
    FANOUT,
    FOOTPRINT,
    GROWTH,
    RELEASE,
    RULES,
    REBUILD,
    TICK,
    HISTORY,
    LONG_ARTICLE,
    LARGE_BOARD,
    EXCLUSIONS,
    FIRST_READ,
    SOURCE_FRESHNESS;

    void measure(Bench bench) throws Exception {
        switch (this) {
            case DRAIN -> new Drains(bench).besideBaselines();
            case LIKES -> new LikeRates(bench).measure();
            case FRESHNESS -> new Freshness(bench).measure();
            case READS -> new Reads(bench).measure();
            case HOT_READS -> new HotReads(bench).measure();
            case UUID -> new Drains(bench).withUuids();
            case LOG -> new Drains(bench).realLog();
            case OPENINGS -> new IdleTicks(bench).measure();
            case FANOUT -> new FanOuts(bench).measure();
            case FOOTPRINT -> new Footprint(bench).measure();
            case GROWTH -> new Drains(bench).growth();
            case RELEASE -> new Drains(bench).besideRelease();
            case RULES -> new OwnRules(bench).besideStandard();
            case REBUILD -> new OwnRules(bench).rebuildBesideDrain();
            case EXCLUSIONS -> new Exclusions(bench).measure();
            case TICK -> new MinuteTicks(bench).measure();
            case HISTORY -> new Drains(bench).history();
            case LONG_ARTICLE -> new Limits(bench).longArticle();
            case FIRST_READ -> new FirstReads(bench).measure();
            case SOURCE_FRESHNESS -> new SourceFreshness(bench).measure();
            case LARGE_BOARD -> new Limits(bench).largeBoard();
        }
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

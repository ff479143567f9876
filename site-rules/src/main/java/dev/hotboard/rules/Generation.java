package dev.hotboard.rules;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Weights;
import java.time.Duration;
import java.time.ZoneId;
import java.util.Set;

/** One version of a site's rules, with the settings that they are read under. Each has counts and lists of its own. */
public final class Generation {
    /** The version of the first release's lists, which are served until the first generation is counted. */
    public static final long RELEASED = 0;

    private final long version;
    private final byte[] text;
    private final SiteRules rules;

    /**
     * @param text YAML or JSON; empty for the built-in rankings alone
     * @throws InvalidRulesException naming the first thing that is wrong
     */
    public Generation(long version, byte[] text, RankingRules settings) {
        this.version = version;
        this.text = text;
        this.rules = SiteRules.parse(text, settings);
    }

    public static Generation read(byte[] value) {
        BytesIn in = Formats.reader(value);
        return new Generation(in.number(), in.bytes(), readSettings(in));
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(text.length + 64).number(version).bytes(text);
        write(out, rules.settings());
        return out.toArray();
    }

    public static RankingRules readSettings(BytesIn in) {
        return new RankingRules(
                ZoneId.of(in.text()),
                new Weights((int) in.number(), (int) in.number(), (int) in.number()),
                (int) in.number(),
                Duration.ofNanos(in.number()),
                (int) in.number(),
                Set.copyOf(Formats.readTexts(in)));
    }

    public static void write(BytesOut out, RankingRules settings) {
        Weights weights = settings.weights();
        out.text(settings.zone().getId())
                .number(weights.like())
                .number(weights.comment())
                .number(weights.view());
        out.number(settings.topSize()).number(settings.halfLife().toNanos()).number(settings.retentionDays());
        Formats.writeTexts(out, settings.unrankedBoards().stream().sorted().toList());
    }

    public long version() {
        return version;
    }

    public SiteRules rules() {
        return rules;
    }
}

package dev.hotboard.ruleslog;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import java.nio.charset.StandardCharsets;

/** A record of the log, and what it does to the state. Every reader applies the same records in the same order. */
sealed interface RulesRecord {
    int JOINED = 1;
    int APPLIED = 2;
    int COUNTED = 3;

    static RulesRecord read(byte[] value) {
        if (Formats.isReleased(value)) {
            return new ReleasedJoined(Installation.readReleased(value));
        }
        BytesIn in = Formats.reader(value);
        return switch ((int) in.number()) {
            case JOINED ->
                new Joined(new Installation(in.text(), (int) in.number(), null), Generation.readSettings(in), (int)
                        in.number());
            case APPLIED -> new Applied(new String(in.bytes(), StandardCharsets.ISO_8859_1));
            case COUNTED -> new Counted(in.number());
            default ->
                throw new IllegalStateException("A newer release has written the rules. Run that, or a later one.");
        };
    }

    RulesState applyTo(RulesState state);

    /** A ranker of the first release has started. It wrote its installation anew whenever the retention changed. */
    record ReleasedJoined(Installation installation) implements RulesRecord {
        @Override
        public RulesState applyTo(RulesState state) {
            Installation known = state.installation();
            return known == null || known.id().equals(installation.id()) ? state.with(installation) : state;
        }
    }

    /** A ranker has started. Of several first ones, each offers an installation, and the earliest holds. */
    record Joined(Installation offered, RankingRules settings, int historyDays) implements RulesRecord {
        @Override
        public RulesState applyTo(RulesState state) {
            return (state.installation() == null ? state.with(offered) : state).with(settings, historyDays);
        }

        byte[] toBytes() {
            BytesOut out = Formats.writer(128).number(JOINED).text(offered.id()).number(offered.partitions());
            Generation.write(out, settings);
            return out.number(historyDays).toArray();
        }
    }

    /** The rules as they were given, one byte in each character. */
    record Applied(String bytes) implements RulesRecord {
        @Override
        public RulesState applyTo(RulesState state) {
            return state.withRules(bytes);
        }

        byte[] toBytes() {
            return Formats.writer(bytes.length() + 16)
                    .number(APPLIED)
                    .bytes(bytes.getBytes(StandardCharsets.ISO_8859_1))
                    .toArray();
        }
    }

    /** Every partition has counted this version. It is served from here on, unless a later one came first. */
    record Counted(long version) implements RulesRecord {
        @Override
        public RulesState applyTo(RulesState state) {
            return version == state.version() ? state.nowServed() : state;
        }

        byte[] toBytes() {
            return Formats.writer(16).number(COUNTED).number(version).toArray();
        }
    }
}

package dev.hotboard.ruleslog;

import static java.util.Objects.requireNonNull;

import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What the log says up to one of its records. Immutable. */
public final class RulesState {
    public static final RulesState EMPTY = new RulesState(0, null, new Version(0, "", null), null, 0);

    /** The rules are as they were given, one byte in each character. */
    private record Version(
            long number, String bytes, @Nullable RankingRules settings) {
        Generation compile() {
            return new Generation(number, bytes.getBytes(StandardCharsets.ISO_8859_1), requireNonNull(settings));
        }
    }

    private final long position;
    private final @Nullable Installation installation;
    private final Version latest;
    private final @Nullable Version served;
    private final int historyDays;

    private RulesState(
            long position,
            @Nullable Installation installation,
            Version latest,
            @Nullable Version served,
            int historyDays) {
        this.position = position;
        this.installation = installation;
        this.latest = latest;
        this.served = served;
        this.historyDays = historyDays;
    }

    /** How many records it follows from. Of two states, the one with more is the later. */
    public long position() {
        return position;
    }

    /** Null until a ranker has started. */
    public @Nullable Installation installation() {
        return installation;
    }

    /** Rises with each change of the rules, or of the settings that the rankers read them under. */
    public long version() {
        return latest.number;
    }

    /** The latest rules as they were given, in YAML or JSON; empty if there were none. */
    public byte[] rules() {
        return latest.bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    /** Those of the ranker that started last; nothing until one has. */
    public Optional<RankingRules> settings() {
        return Optional.ofNullable(latest.settings);
    }

    /** For how long that ranker keeps history; 0 for no limit. */
    public int historyDays() {
        return historyDays;
    }

    /** The version whose lists are served. Redis follows a moment later. */
    public long servedVersion() {
        return served == null ? Generation.RELEASED : served.number;
    }

    /** What every partition must count: the served version, and then the latest. It compiles them anew. */
    public List<Generation> generations() {
        return Stream.of(served, latest)
                .filter(Objects::nonNull)
                .filter(version -> version.settings != null)
                .distinct()
                .map(Version::compile)
                .toList();
    }

    /** The state after a ranker with these settings has started. A history of 0 days has no limit. */
    public RulesState afterStart(Installation offered, RankingRules settings, int keptDays) {
        return after(new RulesRecord.Joined(offered, settings, keptDays));
    }

    public RulesState afterRules(byte[] rules) {
        return after(new RulesRecord.Applied(new String(rules, StandardCharsets.ISO_8859_1)));
    }

    /** The state after every partition has counted that version. */
    public RulesState afterCounting(long version) {
        return after(new RulesRecord.Counted(version));
    }

    RulesState after(RulesRecord record) {
        RulesState next = record.applyTo(this);
        return new RulesState(position + 1, next.installation, next.latest, next.served, next.historyDays);
    }

    RulesState with(Installation other) {
        return new RulesState(position, other, latest, served, historyDays);
    }

    RulesState with(RankingRules settings, int keptDays) {
        Version next =
                settings.equals(latest.settings) ? latest : new Version(latest.number + 1, latest.bytes, settings);
        return new RulesState(position, installation, next, served, keptDays);
    }

    RulesState withRules(String bytes) {
        Version next = bytes.equals(latest.bytes) ? latest : new Version(latest.number + 1, bytes, latest.settings);
        return new RulesState(position, installation, next, served, historyDays);
    }

    RulesState nowServed() {
        return new RulesState(position, installation, latest, latest, historyDays);
    }
}

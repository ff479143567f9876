package dev.hotboard.plumbing.kafka;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The passed-through settings that exactness depends on. They are ignored and not refused, because one environment often
 * serves every role, and a value that does harm in one of them has no effect in the others.
 */
final class PinnedSettings {
    /** With these, Kafka Streams hands a setting to one of its clients only. */
    private static final Pattern CLIENT_PREFIXES =
            Pattern.compile("^(((main|restore|global)\\.)?consumer\\.|producer\\.|admin\\.)+");

    private static final Predicate<String> NONE = oneOf();

    /** @param names a regular expression */
    private record Pin(String names, Predicate<String> harmless, String reason) {}

    private static final List<Pin> PINS = List.of(
            new Pin("acks", oneOf("all", "-1"), "a write counts only once every in-sync replica has it"),
            new Pin("enable.idempotence", oneOf("true"), "a retry must not store a record twice"),
            new Pin("partitioner.class", NONE, "an article's events belong on the partition of its id"),
            new Pin("partitioner.ignore.keys", oneOf("false"), "an article's events belong on the partition of its id"),
            new Pin("transactional.id", NONE, "each ranker thread needs an id of its own, and no other producer any"),
            new Pin("transaction.two.phase.commit.enable", oneOf("false"), "a dead ranker's transaction must expire"),
            new Pin("isolation.level", oneOf("read_committed"), "an aborted record must not be read"),
            new Pin("check.crcs", oneOf("true"), "a damaged record must not be read"),
            new Pin("enable.auto.commit", oneOf("false"), "an offset is committed only after its record's work"),
            new Pin("auto.offset.reset", NONE, "each consumer starts where it misses nothing"),
            new Pin("allow.auto.create.topics", oneOf("false"), "a topic must be created with its settings"),
            new Pin("(application|group|group.instance).id", NONE, "each role has a group, and each ranker an id"),
            new Pin("group.protocol", oneOf("classic"), "the rankers hand over partitions by the classic protocol"),
            new Pin("processing.guarantee", oneOf("exactly_once_v2"), "offsets and state must commit together"),
            new Pin("enable.transactional.statestores", oneOf("false"), "the stores must be wiped after an abort"),
            new Pin("state.dir|upgrade.from", NONE, "the ranker decides which of its files can be trusted"),
            new Pin(".*exception.handler|errors.dead.letter.*", NONE, "a record that fails must not be skipped"),
            new Pin(
                    "default.(key|value).serde|default.client.supplier|processor.wrapper.class|internal\\..*",
                    NONE,
                    "it would replace a part of the ranker"),
            new Pin("topic.cleanup.policy", NONE, "the ranker's state must be compacted, and events must not"),
            new Pin("topic.retention.ms", NONE, "events are kept for HOTBOARD_RETENTION_DAYS, and state for good"),
            new Pin("topic.retention.bytes", leftOutOr(oneOf("-1")), "a full topic must not drop uncounted events"),
            new Pin("topic.message.timestamp.type", NONE, "a sender's clock must not expire an event"),
            new Pin(
                    "topic.unclean.leader.election.enable",
                    leftOutOr(oneOf("false")),
                    "a replica that lacks committed records must not lead"),
            new Pin(
                    "topic.delete.retention.ms",
                    leftOutOr(atLeast(Duration.ofDays(1).toMillis())),
                    "a reader needs at least a day to learn of a removal"),
            new Pin(
                    "topic.max.message.bytes",
                    leftOutOr(atLeast(1_000_000)),
                    "the ranker's records need at least 1000000 bytes"));

    private PinnedSettings() {}

    /** Why the value must not reach Kafka, or nothing if it may. */
    static Optional<String> objectionTo(String name, String value) {
        String bare = CLIENT_PREFIXES.matcher(name).replaceFirst("");
        String plain = value.strip().toLowerCase(Locale.ROOT);
        return PINS.stream()
                .filter(pin -> bare.matches(pin.names()) && !pin.harmless().test(plain))
                .map(Pin::reason)
                .findFirst();
    }

    private static Predicate<String> oneOf(String... values) {
        return List.of(values)::contains;
    }

    private static Predicate<String> atLeast(long least) {
        return value -> value.matches("[0-9]{1,19}") && Double.parseDouble(value) >= least;
    }

    private static Predicate<String> leftOutOr(Predicate<String> harmless) {
        return harmless.or(KafkaCluster.LEFT_OUT::equals);
    }
}

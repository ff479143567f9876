package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.lists.Directory;
import dev.hotboard.lists.InputPosition;
import dev.hotboard.lists.PartitionStatus;
import dev.hotboard.lists.PublicRows;
import dev.hotboard.plumbing.redis.RedisScript;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** A stretch of one partition, which Redis takes whole and only if it continues from where Redis stands. */
final class RedisBatch {
    /** The base of a position in the middle of a transaction. */
    static final String NO_BASE = "none";

    static final long FOR_EVER = Long.MAX_VALUE;

    /** As a value, it removes what is there. */
    static final byte[] NONE = {};

    private static final RedisScript APPLY = RedisScript.load(RedisBatch.class, "apply-batch.lua");
    private static final Long NOT_APPLIED = 0L;
    private static final Long NOT_ANNOUNCED = 2L;
    private static final Long UNCHANGED = 3L;
    private static final int BASE = 7;
    private static final int REACHED = 8;
    private static final byte[] VALUE = bytes("value");
    private static final byte[] PART = bytes("part");
    private static final byte[] ROWS = bytes("rows");
    private static final byte[] ENTRY = bytes("entry");
    private static final byte[] TODAY = bytes("today");
    /** As long as a notification of it would be. */
    private static final Duration ENTERED_KEPT = Duration.ofDays(30);

    private static final byte[] STATUS = bytes("status");
    private static final byte[] SERVED = bytes("served");

    private final List<byte[]> arguments = new ArrayList<>();
    /** Keys and their values, which the script can hand to Redis all at once. */
    private final List<byte[]> lasting = new ArrayList<>();

    private final int partition;
    private boolean isWhole = true;
    private boolean hasChangedLists;

    /** @param fills whether Redis lacks nothing of the partition once it has reached {@code to} */
    RedisBatch(SinkConfig config, int partition, long from, long to, boolean fills) {
        this(config, partition, Long.toString(from), Long.toString(to), fills);
    }

    private RedisBatch(SinkConfig config, int partition, String from, String to, boolean fills) {
        this.partition = partition;
        List.of(config.installationId(), config.partitions(), RedisKeys.CHANGES, partition, from, to, fills, "", "")
                .forEach(argument -> arguments.add(bytes(argument.toString())));
    }

    /** For {@link EarlyLists}. Redis must have had the changes before the offset {@code since}. */
    static RedisBatch early(SinkConfig config, int partition, long since, InputPosition position) {
        RedisBatch batch = new RedisBatch(config, partition, "", Long.toString(since), false);
        batch.reaches(position);
        return batch;
    }

    int partition() {
        return partition;
    }

    void reaches(InputPosition position) {
        arguments.set(BASE, bytes(Long.toString(position.base())));
        arguments.set(REACHED, bytes(Long.toString(position.offset())));
    }

    /** Redis then holds rows that are further than any position tells, and takes no early ones until the rest has come. */
    void endsWithinTransaction() {
        isWhole = false;
    }

    /** Known once it has been applied. */
    boolean hasChangedLists() {
        return hasChangedLists;
    }

    static long millisToLive(long expiresAt, long now) {
        return expiresAt == Long.MAX_VALUE ? FOR_EVER : expiresAt - now;
    }

    void value(byte[] key, byte[] value) {
        if (value.length == 0) {
            add(VALUE, key, value, FOR_EVER);
        } else {
            lasting.add(key);
            lasting.add(value);
        }
    }

    void value(byte[] key, byte[] value, Duration lifetime) {
        add(VALUE, key, value, lifetime.toMillis());
    }

    /** With null for its text, it removes the entry. */
    void entry(Directory directory, String name, @Nullable String text) {
        add(ENTRY, RedisKeys.directory(directory), bytes(text == null ? name : name + '\t' + text), FOR_EVER);
    }

    /** Has the members of today's sorted set noted, if the batch changes that. */
    void today(String sortedSet, long now) {
        add(TODAY, bytes(sortedSet), bytes(Long.toString(now)), ENTERED_KEPT.toMillis());
    }

    /** The partition's part of a list. */
    void part(String key, byte[] part, long millisToLive) {
        add(PART, bytes(key), part, millisToLive);
    }

    /** The partition's {@link PublicRows} of a sorted set. */
    void rows(long generation, String sortedSet, byte[] rows, long millisToLive) {
        add(ROWS, bytes(generation + ":" + sortedSet), rows, millisToLive);
    }

    void status(byte[] status) {
        add(SERVED, NONE, bytes(Long.toString(PartitionStatus.read(status).served())), FOR_EVER);
        add(STATUS, NONE, status, FOR_EVER);
    }

    /** False if nothing was written, because Redis was wiped, was rolled back or has another writer, or lacks an early batch's base. */
    boolean applyTo(UnifiedJedis redis, String projection) {
        if (!isWhole) {
            arguments.set(BASE, bytes(NO_BASE));
        }
        List<byte[]> all = new ArrayList<>(arguments);
        all.add(REACHED + 1, bytes(Integer.toString(lasting.size())));
        all.addAll(lasting);
        Object outcome = APPLY.runBinary(redis, List.of(bytes(RedisKeys.progress(projection))), all);
        if (outcome.equals(NOT_ANNOUNCED)) {
            ChannelRefusal.report();
        }
        hasChangedLists = !outcome.equals(UNCHANGED);
        return !outcome.equals(NOT_APPLIED);
    }

    private void add(byte[] kind, byte[] key, byte[] value, long millisToLive) {
        arguments.add(kind);
        arguments.add(key);
        arguments.add(value);
        arguments.add(millisToLive == FOR_EVER ? NONE : bytes(Long.toString(millisToLive)));
    }

    private static byte[] bytes(String text) {
        return text.getBytes(UTF_8);
    }
}

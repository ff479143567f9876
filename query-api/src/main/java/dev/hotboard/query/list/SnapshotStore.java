package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.plumbing.redis.RedisScript;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListEntry;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.Scorer;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import redis.clients.jedis.UnifiedJedis;

/**
 * Keeps whole orders in Redis for cursors, each under the digest of its content and without texts. A snapshot names a
 * copy of its rules, so it can be read after they have been replaced. None is ever evicted: when a minute's bytes are
 * used up, further ones are refused.
 */
final class SnapshotStore {
    /** How long cursors may be given out after a snapshot has been kept. */
    static final Duration LEASE = Duration.ofMinutes(1);

    static final long BYTES_PER_MINUTE = 20 << 20;

    private static final Duration LEAST_LIFE = Duration.ofMinutes(10).plus(LEASE);
    private static final Duration LIFE = LEAST_LIFE.plus(LEASE);
    private static final RedisScript KEEP = RedisScript.load(SnapshotStore.class, "keep-snapshot.lua");
    private static final String PREFIX = "hotboard:cursor:v1:";
    private static final String ORDER = PREFIX + "order:";
    private static final String RULES = PREFIX + "rules:";
    private static final byte VERSION = 1;
    private static final int MAX_COMPILED_RULES = 8;

    /** @param bytes its size in Redis */
    record Kept(String id, int bytes) {}

    private final UnifiedJedis redis;
    private final long bytesPerMinute;
    private final Cache<String, Generation> compiled = Caffeine.newBuilder()
            .maximumSize(MAX_COMPILED_RULES)
            .executor(Runnable::run)
            .build();

    SnapshotStore(UnifiedJedis redis, long bytesPerMinute) {
        this.redis = redis;
        this.bytesPerMinute = bytesPerMinute;
    }

    /** Charges it to a client and a list, which may be named by any text. Nothing if there is no room for them. */
    Optional<Kept> keep(ListOrder order, String client, String list) {
        byte[] rules = order.generation().toBytes();
        String rulesId = Digest.hexOf(rules);
        Instant asOf = order.asOf();
        BytesOut out = new BytesOut(VERSION, 64 * (order.entries().size() + 1))
                .text(rulesId)
                .text(order.scorer().rule().name())
                .flag(asOf != null);
        if (asOf != null) {
            out.number(Minutes.of(asOf));
        }
        order.entries().forEach(entry -> entry.writeTo(out));
        byte[] plain = out.toArray();
        byte[] packed = deflate(plain);
        String id = Digest.hexOf(plain);
        Object answer = KEEP.runBinary(
                redis,
                List.of(bytes(ORDER + id), bytes(RULES + rulesId), bytes(PREFIX + "usage")),
                List.of(
                        packed,
                        rules,
                        bytes(LEAST_LIFE.toMillis()),
                        bytes(LIFE.toMillis()),
                        bytes("client:" + Digest.hexOf(bytes(client))),
                        bytes("list:" + Digest.hexOf(bytes(list))),
                        bytes(bytesPerMinute)));
        return answer.equals(1L) ? Optional.of(new Kept(id, packed.length)) : Optional.empty();
    }

    /** Nothing once it has expired. */
    Optional<ListOrder> read(String id) {
        byte[] packed = redis.get(bytes(ORDER + id));
        if (packed == null) {
            return Optional.empty();
        }
        BytesIn in = new BytesIn(VERSION, inflate(packed));
        return generation(in.text()).map(generation -> {
            Scorer scorer = generation.rules().scorer(in.text()).orElseThrow();
            Instant asOf = in.flag() ? Minutes.toInstant(in.number()) : null;
            List<ListEntry> entries = new ArrayList<>();
            while (in.hasMore()) {
                entries.add(ListEntry.read(in));
            }
            return new ListOrder(generation, scorer, asOf, 0, entries, null);
        });
    }

    private Optional<Generation> generation(String rulesId) {
        return Optional.ofNullable(compiled.getIfPresent(rulesId)).or(() -> {
            Optional<Generation> read =
                    Optional.ofNullable(redis.get(bytes(RULES + rulesId))).map(Generation::read);
            read.ifPresent(generation -> compiled.put(rulesId, generation));
            return read;
        });
    }

    private static byte[] deflate(byte[] plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new DeflaterOutputStream(packed)) {
            out.write(plain);
        } catch (IOException impossibleInMemory) {
            throw new UncheckedIOException(impossibleInMemory);
        }
        return packed.toByteArray();
    }

    private static byte[] inflate(byte[] packed) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return in.readAllBytes();
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
    }

    private static byte[] bytes(Object value) {
        return value.toString().getBytes(UTF_8);
    }
}

package dev.hotboard.query.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.plumbing.redis.RedisScript;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import redis.clients.jedis.UnifiedJedis;

/**
 * One kind of copy in Redis. Whoever wants to write one takes its lease before reading MySQL, and can write only while
 * it still holds that lease. So each stored value was read after the one that it replaces was stored.
 */
final class LeasedCache<V> {
    private static final String PREFIX = "hotboard:read:v1:";
    private static final RedisScript LEASE_MISSING = RedisScript.load(LeasedCache.class, "lease-missing.lua");
    private static final RedisScript LEASE_WANTED = RedisScript.load(LeasedCache.class, "lease-wanted.lua");
    private static final RedisScript STORE = RedisScript.load(LeasedCache.class, "store.lua");

    record Lease(String token, List<String> ids) {}

    private final UnifiedJedis redis;
    private final String kind;
    private final Class<V> type;
    private final Lifetimes lifetimes;

    LeasedCache(UnifiedJedis redis, String kind, Class<V> type, Lifetimes lifetimes) {
        this.redis = redis;
        this.kind = kind;
        this.type = type;
        this.lifetimes = lifetimes;
    }

    Map<String, V> read(List<String> ids) {
        List<byte[]> copies = redis.mget(ids.stream().map(this::copyKey).toArray(byte[][]::new));
        Map<String, V> values = new HashMap<>();
        try {
            for (int i = 0; i < ids.size(); i++) {
                if (copies.get(i) != null) {
                    values.put(ids.get(i), Json.MAPPER.readValue(copies.get(i), type));
                }
            }
        } catch (IOException damaged) {
            throw new UncheckedIOException(damaged);
        }
        return values;
    }

    /** Leases those that have neither a copy nor a rebuild under way. */
    Lease leaseMissing(List<String> ids) {
        return lease(LEASE_MISSING, ids);
    }

    /** Leases those that have a copy or a rebuild under way, which can then no longer be stored. */
    Lease leaseWanted(List<String> ids) {
        return lease(LEASE_WANTED, ids);
    }

    /** Ends the lease. A leased id without a value loses its copy. */
    void store(Lease lease, Map<String, V> values) {
        List<byte[]> arguments = new ArrayList<>(
                List.of(bytes(lease.token()), bytes(lifetimes.copy().toMillis())));
        for (String id : lease.ids()) {
            V value = values.get(id);
            arguments.add(value == null ? new byte[0] : Json.bytes(value));
        }
        STORE.runBinary(redis, keys(lease.ids()), arguments);
    }

    private Lease lease(RedisScript script, List<String> ids) {
        String token = UUID.randomUUID().toString();
        List<?> granted = (List<?>) script.runBinary(
                redis, keys(ids), List.of(bytes(token), bytes(lifetimes.lease().toMillis())));
        return new Lease(
                token,
                IntStream.range(0, ids.size())
                        .filter(i -> granted.get(i).equals(1L))
                        .mapToObj(ids::get)
                        .toList());
    }

    private List<byte[]> keys(List<String> ids) {
        return ids.stream()
                .flatMap(id -> Stream.of(copyKey(id), bytes(PREFIX + "lease:" + kind + ":" + id)))
                .toList();
    }

    private byte[] copyKey(String id) {
        return bytes(PREFIX + kind + ":" + id);
    }

    private static byte[] bytes(Object value) {
        return value.toString().getBytes(UTF_8);
    }
}

package dev.hotboard.plumbing.redis;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.exceptions.JedisNoScriptException;

/** A Lua script from a resource file. It is called by its digest, and sent again when Redis has forgotten it. */
public final class RedisScript {
    private final String source;
    private final String digest;

    private RedisScript(String source, String digest) {
        this.source = source;
        this.digest = digest;
    }

    /** Reads the resource of that name in the package of {@code neighbour}. */
    public static RedisScript load(Class<?> neighbour, String name) {
        try (InputStream resource = Objects.requireNonNull(neighbour.getResourceAsStream(name), name)) {
            byte[] source = resource.readAllBytes();
            byte[] digest = MessageDigest.getInstance("SHA-1").digest(source);
            return new RedisScript(new String(source, UTF_8), HexFormat.of().formatHex(digest));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        } catch (NoSuchAlgorithmException inEveryJdk) {
            throw new IllegalStateException(inEveryJdk);
        }
    }

    public Object run(UnifiedJedis redis, List<String> keys, List<String> arguments) {
        try {
            return redis.evalsha(digest, keys, arguments);
        } catch (JedisNoScriptException forgotten) {
            return redis.eval(source, keys, arguments);
        }
    }

    /** {@link #run} for binary values; strings in the answer come back as bytes. */
    public Object runBinary(UnifiedJedis redis, List<byte[]> keys, List<byte[]> arguments) {
        try {
            return redis.evalsha(digest.getBytes(UTF_8), keys, arguments);
        } catch (JedisNoScriptException forgotten) {
            return redis.eval(source.getBytes(UTF_8), keys, arguments);
        }
    }
}

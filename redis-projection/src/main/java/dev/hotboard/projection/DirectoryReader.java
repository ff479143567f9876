package dev.hotboard.projection;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Inquiry;
import dev.hotboard.history.Pushes;
import dev.hotboard.lists.Directory;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import redis.clients.jedis.UnifiedJedis;
import redis.clients.jedis.params.ZRangeParams;

/** Reads the ranker's {@linkplain Directory listings} and its answers from Redis. Jedis's exceptions pass through. */
public record DirectoryReader(UnifiedJedis redis) {
    /** Sorts after every byte of UTF-8. */
    private static final byte AFTER_TEXT = (byte) 0xff;

    public record Entry(String name, String text) {}

    /** False while Redis is new or wiped, and so lacks entries. */
    public boolean isFilled() {
        return CopyProgress.readBoth(redis).get(1).isFilled();
    }

    /**
     * The first entries whose names have the prefix.
     *
     * @param after empty, or the name after which they start
     */
    public List<Entry> entries(Directory directory, String prefix, String after, int limit) {
        byte[] start = ("[" + prefix).getBytes(UTF_8);
        byte[] resumed = ("[" + after + '\n').getBytes(UTF_8);
        byte[] end = Arrays.copyOf(start, start.length + 1);
        end[start.length] = AFTER_TEXT;
        byte[] from = after.isEmpty() || Arrays.compareUnsigned(resumed, start) < 0 ? start : resumed;
        return redis
                .zrange(
                        RedisKeys.directory(directory),
                        ZRangeParams.zrangeByLexParams(from, end).limit(0, limit))
                .stream()
                .map(member -> new String(member, UTF_8).split("\t", 2))
                .map(parts -> new Entry(parts[0], parts[1]))
                .toList();
    }

    /** Nothing until each partition that was asked has answered. */
    public Optional<Pushes> answerTo(Inquiry inquiry) {
        int partitions = CopyProgress.readBoth(redis).get(1).partitions();
        if (partitions == 0) {
            return Optional.empty();
        }
        byte[][] keys = IntStream.range(0, partitions)
                .mapToObj(partition -> RedisKeys.answer(inquiry.id(), partition))
                .toArray(byte[][]::new);
        List<Pushes> parts = redis.mget(keys).stream()
                .filter(Objects::nonNull)
                .map(Pushes::read)
                .toList();
        return parts.size() < (inquiry.isAboutUser() ? partitions : 1)
                ? Optional.empty()
                : Optional.of(Pushes.of(
                        parts.stream().flatMap(part -> part.largest().stream()),
                        parts.stream().allMatch(Pushes::isComplete)));
    }

    /** The articles that have entered the site's daily list of their day since then, each with its first time. */
    public Map<String, Instant> enteredDailySince(Instant since) {
        Map<String, Instant> entered = new LinkedHashMap<>();
        redis.zrangeWithScores(
                        RedisKeys.ENTERED_DAILY,
                        ZRangeParams.zrangeByScoreParams((double) since.toEpochMilli(), Double.MAX_VALUE))
                .forEach(entry -> entered.put(entry.getElement(), Instant.ofEpochMilli((long) entry.getScore())));
        return entered;
    }
}

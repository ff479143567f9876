package dev.hotboard.app.gateway;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import dev.hotboard.plumbing.http.Problem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;

/** Caps each user's changing requests. It counts in memory, so it holds for each gateway on its own. */
final class WriteLimit {
    private static final Duration WINDOW = Duration.ofMinutes(1);
    private static final int MAX_USERS = 100_000;

    private final int perMinute;
    private final LoadingCache<Long, Bucket> buckets;

    WriteLimit(int perMinute) {
        this.perMinute = perMinute;
        this.buckets = Caffeine.newBuilder()
                .executor(Runnable::run)
                .maximumSize(MAX_USERS)
                .expireAfterAccess(WINDOW)
                .build(user -> Bucket.builder()
                        .addLimit(limit -> limit.capacity(perMinute).refillGreedy(perMinute, WINDOW))
                        .build());
    }

    void charge(long userId) {
        ConsumptionProbe probe = buckets.get(userId).tryConsumeAndReturnRemaining(1);
        if (!probe.isConsumed()) {
            throw Problem.tooManyRequests(
                    "One user may send " + perMinute + " changing requests a minute.",
                    Duration.ofNanos(probe.getNanosToWaitForRefill()));
        }
    }
}

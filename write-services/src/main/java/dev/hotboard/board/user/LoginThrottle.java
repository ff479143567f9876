package dev.hotboard.board.user;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.plumbing.http.Problem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/**
 * Limits failed logins on one instance, whether or not the account exists. The tight limit binds one address to one
 * email, so a stranger's guesses do not lock the owner out.
 */
final class LoginThrottle {
    private static final int REMEMBERED = 100_000;

    record Attempt(String email, String address) {}

    private final Clock clock;
    private final Allowance perPair = new Allowance(10, Duration.ofSeconds(30));
    private final Allowance perAddress = new Allowance(100, Duration.ofSeconds(1));

    /** Against guesses from many addresses. It spares the addresses that the owner has logged in from. */
    private final Allowance perEmail = new Allowance(100, Duration.ofSeconds(5));

    private final Cache<Attempt, Boolean> proven =
            Caffeine.newBuilder().maximumSize(REMEMBERED).build();

    LoginThrottle(Clock clock) {
        this.clock = clock;
    }

    void admit(Attempt attempt) {
        long wait = buckets(attempt).stream()
                .mapToLong(bucket -> bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill())
                .max()
                .orElseThrow();
        if (wait > 0) {
            throw Problem.tooManyRequests("Too many failed logins. Try again later.", Duration.ofNanos(wait));
        }
    }

    /** Guesses that were admitted together all count, as a debt. */
    void failed(Attempt attempt) {
        buckets(attempt).forEach(bucket -> bucket.consumeIgnoringRateLimits(1));
    }

    void succeeded(Attempt attempt) {
        proven.put(attempt, true);
        perPair.of(attempt).reset();
    }

    private List<Bucket> buckets(Attempt attempt) {
        return proven.getIfPresent(attempt) == null
                ? List.of(perPair.of(attempt), perAddress.of(attempt.address()), perEmail.of(attempt.email()))
                : List.of(perPair.of(attempt));
    }

    /** A number of failures at once for each key, and then one after each pause. */
    private final class Allowance implements TimeMeter {
        private final Cache<Object, Bucket> buckets = Caffeine.newBuilder()
                .maximumSize(REMEMBERED)
                .expireAfterAccess(Duration.ofHours(2))
                .build();
        private final int burst;
        private final Duration pause;

        Allowance(int burst, Duration pause) {
            this.burst = burst;
            this.pause = pause;
        }

        Bucket of(Object key) {
            return buckets.get(
                    key,
                    absent -> Bucket.builder()
                            .addLimit(limit -> limit.capacity(burst).refillGreedy(1, pause))
                            .withCustomTimePrecision(this)
                            .build());
        }

        @Override
        public long currentTimeNanos() {
            return TimeUnit.MILLISECONDS.toNanos(clock.millis());
        }

        @Override
        public boolean isWallClockBased() {
            return true;
        }
    }
}

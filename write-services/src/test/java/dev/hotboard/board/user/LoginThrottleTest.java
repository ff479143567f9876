package dev.hotboard.board.user;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.board.user.LoginThrottle.Attempt;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.testing.MovableClock;
import java.time.Duration;
import java.time.Instant;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoginThrottleTest {
    private final MovableClock clock = new MovableClock(Instant.parse("2026-03-01T09:00:00Z"));
    private final LoginThrottle throttle = new LoginThrottle(clock);

    @Test
    void aStrangersGuessesDoNotLockTheOwnerOut() {
        assertThat(guesses(n -> new Attempt("owner", "stranger"))).isEqualTo(10);
        assertThat(admits(new Attempt("owner", "home"))).isTrue();
    }

    @Test
    void oneAddressCannotTryEveryAccount() {
        assertThat(guesses(n -> new Attempt("user" + n, "stranger"))).isEqualTo(100);
    }

    @Test
    void guessesFromManyAddressesSpareTheOwnersAndSoonWearOff() {
        throttle.succeeded(new Attempt("owner", "home"));

        assertThat(guesses(n -> new Attempt("owner", "stranger" + n))).isEqualTo(100);
        assertThat(admits(new Attempt("owner", "home"))).isTrue();
        assertThat(admits(new Attempt("owner", "hotel"))).isFalse();
        clock.advance(Duration.ofSeconds(5));
        assertThat(admits(new Attempt("owner", "hotel"))).isTrue();
    }

    /** How many of 500 wrong guesses are admitted. */
    private int guesses(IntFunction<Attempt> guess) {
        int admitted = 0;
        for (Attempt attempt : IntStream.range(0, 500).mapToObj(guess).toList()) {
            if (admits(attempt)) {
                throttle.failed(attempt);
                admitted++;
            }
        }
        return admitted;
    }

    private boolean admits(Attempt attempt) {
        try {
            throttle.admit(attempt);
            return true;
        } catch (Problem refusal) {
            assertThat(refusal.status()).isEqualTo(429);
            return false;
        }
    }
}

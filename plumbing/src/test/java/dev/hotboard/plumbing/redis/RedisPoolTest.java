package dev.hotboard.plumbing.redis;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedisPoolTest {
    @ParameterizedTest
    @CsvSource({
        "redis://cache, redis://cache:6379",
        "rediss://:p%40ss@cache/2, rediss://:p%40ss@cache:6379/2",
        "redis://[::1], redis://[::1]:6379",
        "redis://cache:7000/1, redis://cache:7000/1"
    })
    void aUrlWithoutAPortMeansTheUsualOne(URI given, URI used) {
        assertThat(RedisPool.withPort(given)).isEqualTo(used);
    }
}

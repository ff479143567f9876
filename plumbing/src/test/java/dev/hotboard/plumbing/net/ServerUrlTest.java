package dev.hotboard.plumbing.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.net.URI;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerUrlTest {
    @ParameterizedTest
    @CsvSource({
        "redis://cache, cache, redis://host.invalid:6379",
        "redis://cache:/1, cache, redis://host.invalid:6379/1",
        "rediss://:p%40ss@cache/2, cache, rediss://:p%40ss@host.invalid:6379/2",
        "redis://[::1], [::1], redis://host.invalid:6379",
        "redis://10.0.0.1:7000/1, 10.0.0.1, redis://host.invalid:7000/1",
        "redis://u_1:p_2@my_redis:7000/1?a=b, my_redis, redis://u_1:p_2@host.invalid:7000/1?a=b",
        "redis://redis.1, redis.1, redis://host.invalid:6379"
    })
    void anyHostIsFoundAndTheRestIsKeptWithTheUsualPortFilledIn(URI given, String host, URI forLibrary) {
        ServerUrl url = new ServerUrl(given);

        assertThat(url.host()).isEqualTo(host);
        assertThat(url.withPlaceholderHost(6379)).isEqualTo(forLibrary);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"redis:cache", "redis:///1", "redis://:p@", "redis://a:b", "redis://a:70000", "redis://1.2.3.999"
            })
    void aUrlThatNamesNoServerIsRefused(URI given) {
        assertThatIllegalArgumentException().isThrownBy(() -> new ServerUrl(given));
    }
}

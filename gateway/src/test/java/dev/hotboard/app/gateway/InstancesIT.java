package dev.hotboard.app.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hotboard.app.settings.Upstream;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.HttpServer;
import dev.hotboard.plumbing.http.Routes;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class InstancesIT {
    private static final Duration PATIENCE = Duration.ofSeconds(90);

    private final AtomicInteger lookups = new AtomicInteger();
    private volatile int liveness = 200;
    private final Routes health = router -> router.get("/health/live", request -> request.status(liveness));
    private final HttpServer service = HttpServer.start("127.0.0.1", 0, config -> {}, List.of(health));
    private final URI url = URI.create("http://127.0.0.1:" + service.port());
    private volatile List<Upstream> directory = List.of(new Upstream("like", url));
    private Instances instances;

    @BeforeEach
    void findTheService() {
        instances = new Instances(Set.of("like"), this::lookUp, Monitor.standalone(Clock.systemUTC()));
        await().atMost(PATIENCE).until(() -> instances.next("like").isPresent());
    }

    @AfterEach
    void stop() {
        instances.close();
        service.close();
    }

    @Test
    void anInstanceThatAWipedDirectoryHasLostIsUsedUntilItStopsAnswering() {
        directory = List.of();
        awaitWholeRound();
        assertThat(instances.next("like")).contains(url);

        liveness = 503;
        awaitWholeRound();
        liveness = 200;
        awaitWholeRound();
        assertThat(instances.next("like")).isEmpty();
    }

    @Test
    void anAddressThatAnotherRoleTakesOverLosesItsOldRole() {
        directory = List.of(new Upstream("query", url));
        awaitWholeRound();

        assertThat(instances.next("like")).isEmpty();
        assertThat(instances.next("query")).contains(url);
    }

    private List<Upstream> lookUp() {
        lookups.incrementAndGet();
        return directory;
    }

    private void awaitWholeRound() {
        int before = lookups.get();
        await().atMost(PATIENCE).until(() -> lookups.get() >= before + 2);
    }
}

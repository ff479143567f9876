package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.localstack.testing.FreezableProxy;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.sql.MySqlLogin;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class SeveralRelaysIT {
    private static final RelayConfig AS_SHIPPED = new RelayConfig(true, 4, Duration.ofSeconds(10));

    private final TestServers shared = TestServers.shared();

    @Test
    void oneTailsAndWhenItIsKilledTheOtherTailsAndTakesItsShards() throws Exception {
        try (FreezableProxy proxy = new FreezableProxy(shared.mysql().port());
                Rig rig = new Rig()) {
            MySqlLogin freezable = rig.through(proxy.port());
            RunningRelay first = rig.start(AS_SHIPPED, freezable, freezable);
            first.awaitStreaming();
            RunningRelay second = rig.start(AS_SHIPPED);
            awaitStandingBy(second);
            eventually().until(() -> shards(first) == 2 && shards(second) == 2);
            rig.assertTailDelivers(first);
            assertThat(second.delivered("tail")).isZero();
            assertThat(first.count("hotboard.relay.tail.failures")).isZero();

            proxy.freeze();
            List<Event> betweenTailers = rig.append(10);
            first.kill();

            rig.awaitDelivered(betweenTailers);
            assertThat(second.delivered("poller")).isPositive();
            rig.assertTailDelivers(second);
            eventually().until(() -> shards(second) == 4);
        }
    }

    @Test
    void aFrozenTailerIsReplacedAndStandsByWhenItWakes() throws Exception {
        try (FreezableProxy proxy = new FreezableProxy(shared.mysql().port());
                Rig rig = new Rig()) {
            MySqlLogin freezable = rig.through(proxy.port());
            RunningRelay first = rig.start(Rig.TAIL_ONLY, freezable, freezable);
            first.awaitStreaming();
            RunningRelay second = rig.start(Rig.TAIL_ONLY);
            awaitStandingBy(second);

            proxy.freeze();
            rig.assertTailDelivers(second);

            proxy.thaw();
            awaitStandingBy(first);
            rig.assertTailDelivers(second);
        }
    }

    @Test
    void theLeaseOfACrashedRelayDoesNotMakeItsSuccessorReady() {
        try (Rig rig = new Rig().migrated();
                Lease crashed = new Lease(rig.login, "crashed", Duration.ofHours(1))) {
            crashed.hold();

            RunningRelay relay = rig.start(Rig.BOTH);

            rig.assertPollerDelivers(relay);
            assertThat(relay.part("relay").status()).isEqualTo(PartState.Status.STARTING);
        }
    }

    @Test
    void pollersSplitTheRowsAndEachTakesAllShardsWithoutRedis() throws Exception {
        try (FreezableProxy proxy = new FreezableProxy(shared.redis().port());
                Rig rig = new Rig()) {
            rig.redis = URI.create(rig.redis.toString().replaceFirst(":[0-9]+/", ":" + proxy.port() + "/"));
            RunningRelay first = rig.start(Rig.POLLER_ONLY);
            RunningRelay second = rig.start(Rig.POLLER_ONLY);
            eventually().until(() -> shards(first) == 2 && shards(second) == 2);
            rig.awaitDelivered(rig.append(200));
            assertThat(first.delivered("poller")).isPositive();
            assertThat(second.delivered("poller")).isPositive();

            proxy.freeze();

            eventually().until(() -> shards(first) == 4 && shards(second) == 4);
            rig.awaitDelivered(rig.append(20));
            proxy.thaw();
        }
    }

    private static void awaitStandingBy(RunningRelay relay) {
        eventually().until(() -> relay.part("relay").detail().startsWith("standing by"));
        assertThat(relay.part("relay").status()).isEqualTo(PartState.Status.UP);
    }

    private static double shards(RunningRelay relay) {
        return relay.gauge("hotboard.relay.shards");
    }
}

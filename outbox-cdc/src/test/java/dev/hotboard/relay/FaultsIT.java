package dev.hotboard.relay;

import static dev.hotboard.relay.Rig.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Event;
import dev.hotboard.localstack.testing.FreezableProxy;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.PartState;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FaultsIT {
    private final TestServers shared = TestServers.shared();

    @Test
    void aFrozenBinlogConnectionIsNoticedAndReplacedWhileThePollerDelivers() throws Exception {
        try (FreezableProxy proxy = new FreezableProxy(shared.mysql().port());
                Rig rig = new Rig()) {
            RunningRelay relay = rig.start(Rig.BOTH, rig.login, rig.through(proxy.port()));
            rig.assertTailDelivers(relay);

            proxy.freeze();
            relay.awaitDegraded("relay", "no heartbeat");
            rig.assertPollerDelivers(relay);

            proxy.thaw();
            rig.assertTailDelivers(relay);

            // This time the dead connection never comes back.
            double failures = relay.count("hotboard.relay.tail.failures");
            proxy.freezeOpenConnections();
            eventually().until(() -> relay.count("hotboard.relay.tail.failures") > failures);
            rig.assertTailDelivers(relay);
        }
    }

    @Test
    void theTailReturnsAfterMySqlRestarts() {
        try (TestServers own = TestServers.dedicated();
                Rig rig = new Rig(own, shared)) {
            RunningRelay relay = rig.start(Rig.TAIL_ONLY);
            rig.assertTailDelivers(relay);

            own.mysql().stop();
            relay.awaitDegraded("relay", "the binlog tail is down");
            own.mysql().start();
            eventually().ignoreExceptions().until(() -> rig.rows("outbox") == 0);

            rig.awaitDelivered(rig.append(5));
            rig.assertTailDelivers(relay);
        }
    }

    @Test
    void aPurgedBinlogAndANewColumnCostNoEventAndNotTheTail() throws Exception {
        try (Rig rig = new Rig()) {
            RunningRelay first = rig.start(Rig.TAIL_ONLY);
            rig.assertTailDelivers(first);
            first.close();
            List<Event> missed = rig.append(10);
            rig.execute("ALTER TABLE outbox ADD COLUMN tenant INT NOT NULL DEFAULT 1 AFTER id");
            rig.execute("RESET BINARY LOGS AND GTIDS");

            RunningRelay second = rig.start(Rig.TAIL_ONLY);

            rig.awaitDelivered(missed);
            assertThat(second.delivered("poller")).isEqualTo(10);
            rig.assertTailDelivers(second);
            assertThat(rig.published()).hasSize(20).doesNotHaveDuplicates();
        }
    }

    @Test
    void whileKafkaIsAwayNoRowIsDeletedOrParkedAndAfterwardsAllArrive() throws Exception {
        Map<String, String> impatient =
                Map.of("max.block.ms", "500", "request.timeout.ms", "2000", "delivery.timeout.ms", "2000");
        try (TestServers own = TestServers.dedicated();
                Rig rig = new Rig(shared, own, impatient)) {
            RunningRelay relay = rig.start(Rig.BOTH);
            rig.assertTailDelivers(relay);
            own.kafka().stop();

            List<Event> written = new ArrayList<>();
            eventually().until(() -> {
                written.addAll(rig.append(1));
                return failures(relay, "relay-sender") >= 1 && failures(relay, "relay-poller") >= 5;
            });
            assertThat(rig.rows("outbox")).isEqualTo(written.size());
            assertThat(rig.rows(ParkedRows.TABLE)).isZero();

            own.kafka().start();
            rig.awaitDelivered(written);
            rig.assertTailDelivers(relay);
        }
    }

    @Test
    void aTickThatThrowsIsCountedAndTheNextOnesRun() {
        List<String> jobs = List.of("relay-poller", "relay-backlog", "relay-grants");
        try (Rig rig = new Rig()) {
            RunningRelay relay = rig.start(Rig.POLLER_ONLY);
            rig.assertPollerDelivers(relay);

            rig.execute("RENAME TABLE outbox TO elsewhere");
            jobs.forEach(job -> relay.awaitDegraded("job." + job, "outbox"));
            assertThat(jobs).allMatch(job -> failures(relay, job) > 0);
            assertThat(relay.part("job.relay-poller").detail()).contains("last success 2");
            assertThat(relay.gauge("hotboard.outbox.depth")).isNaN();

            rig.execute("RENAME TABLE elsewhere TO outbox");
            rig.assertPollerDelivers(relay);
            eventually()
                    .until(() -> jobs.stream()
                            .allMatch(job -> relay.part("job." + job).status() == PartState.Status.UP));
        }
    }

    private static double failures(RunningRelay relay, String job) {
        return relay.count("hotboard.job.failures", "job_name", job);
    }
}

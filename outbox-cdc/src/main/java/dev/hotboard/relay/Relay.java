package dev.hotboard.relay;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.PeriodicJob;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.UUID;

/**
 * Publishes every committed outbox row at least once, and deletes it only after Kafka has acknowledged it. Any number
 * of instances may run. Health shows the fast path as {@code relay}.
 */
public final class Relay implements AutoCloseable {
    private final Deque<Runnable> stops = new ArrayDeque<>();

    private Relay() {}

    /** Returns at once. {@link OutboxSchema#prepare} comes first. */
    public static Relay start(RelayConfig config, RelayServers servers, Monitor monitor) {
        return start(config, servers, monitor, "");
    }

    /** The same for one of several outboxes in an installation. The relays of a group share its rows. */
    public static Relay start(RelayConfig config, RelayServers servers, Monitor monitor, String group) {
        Relay relay = new Relay();
        String instance = UUID.randomUUID().toString();
        OutboxTable table = new OutboxTable(servers.database());
        OutboxPublisher outboxPublisher =
                new OutboxPublisher(servers.publisher(), new ParkedRows(servers.database()), table, monitor);

        Shards shards = new Shards(servers.redis(), group, instance, config, monitor.meters());
        relay.stops.push(shards::leave);
        Poller poller = new Poller(table, outboxPublisher, shards, config);
        PeriodicJob polls = relay.own(PeriodicJob.start("relay-poller", config.beat(), monitor, poller::poll));
        relay.own(PeriodicJob.start("relay-shards", config.memberPing(), monitor, () -> shards.ping(poller.works())));

        Prerequisites prerequisites = new Prerequisites(servers.database());
        BacklogGauges backlog = new BacklogGauges(servers.database(), monitor.meters());
        relay.own(PeriodicJob.start("relay-grants", config.checkPause(), monitor, prerequisites::checkTableGrants));
        relay.own(PeriodicJob.start("relay-backlog", config.checkPause(), monitor, backlog::measure));

        if (config.tails()) {
            TailSender feed = new TailSender(table, outboxPublisher, config, monitor, () -> {
                poller.requestSweep();
                polls.runSoon();
            });
            relay.stops.push(feed::close);
            TailSupervisor tail = new TailSupervisor(servers, instance, feed, config, monitor);
            relay.stops.push(tail::close);
            relay.own(PeriodicJob.start("relay-tail", config.beat().dividedBy(5), monitor, tail::supervise));
        } else {
            monitor.health().register("relay", () -> PartState.up("polling only: the binlog tail is switched off"));
        }
        return relay;
    }

    private PeriodicJob own(PeriodicJob job) {
        stops.push(job::close);
        return job;
    }

    @Override
    public synchronized void close() {
        while (!stops.isEmpty()) {
            stops.pop().run();
        }
    }
}

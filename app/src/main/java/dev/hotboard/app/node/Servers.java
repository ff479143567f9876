package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_CONNECTIONS;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.RETENTION_DAYS;

import dev.hotboard.app.settings.Connections;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.DescribeClusterOptions;
import redis.clients.jedis.RedisClient;

/** A process's connections. Each is opened when a role first asks for it, and from then on shows in health. */
final class Servers {
    private static final Duration PROBE_PAUSE = Duration.ofSeconds(1);

    /** Whether the process is down or only degraded while a server does not answer. The stronger need holds. */
    enum Need {
        VITAL,
        HELPFUL
    }

    private final Wiring wiring;
    private final Set<String> vital = ConcurrentHashMap.newKeySet();

    Servers(Wiring wiring) {
        this.wiring = wiring;
    }

    Database mysql(Need need) {
        note("mysql", need);
        return wiring.shared(Database.class, () -> {
            Database database = wiring.own(Database.forRequests(
                    Connections.mysql(wiring.settings()), wiring.settings().get(MYSQL_CONNECTIONS)));
            watch("mysql", () -> database.run(handle -> handle.execute("DO 1")));
            return database;
        });
    }

    /** Brings one part of the schema up to date. */
    void migrate(String part) {
        Database database = mysql(Need.VITAL);
        try {
            database.migrate(part);
        } catch (RuntimeException failure) {
            throw new StartupException(
                    "Cannot prepare the " + part + " tables at " + MYSQL_URL.name() + ": " + Causes.summary(failure),
                    failure);
        }
    }

    RedisClient redis(Need need) {
        note("redis", need);
        return wiring.shared(RedisClient.class, () -> {
            RedisClient redis = wiring.own(Connections.openRedis(wiring.settings()));
            watch("redis", redis::ping);
            return redis;
        });
    }

    /** The cluster, with the topics for events and dead letters in place. Waits for as long as Kafka is silent. */
    KafkaCluster kafka(Need need) {
        note("kafka", need);
        return wiring.shared(KafkaCluster.class, () -> {
            KafkaCluster cluster = Connections.kafka(wiring.settings());
            Duration retention = Duration.ofDays(wiring.settings().get(RETENTION_DAYS));
            withKafka(cluster, "prepare the topics at " + KAFKA_SERVERS.name(), () -> {
                cluster.ensureEventTopics(retention);
                return cluster;
            });
            Admin admin = admin(cluster);
            watch("kafka", () -> probe(admin));
            return cluster;
        });
    }

    /** See {@link KafkaWait#until}. */
    <T> T withKafka(KafkaCluster cluster, String task, Callable<T> step) {
        return new KafkaWait(wiring.settings().get(KAFKA_SERVERS), () -> probe(admin(cluster))).until(task, step);
    }

    private Admin admin(KafkaCluster cluster) {
        return wiring.shared(Admin.class, () -> wiring.own(cluster.admin()));
    }

    private static void probe(Admin admin) throws ExecutionException, InterruptedException {
        admin.describeCluster(new DescribeClusterOptions().timeoutMs(2_500))
                .clusterId()
                .get();
    }

    EventPublisher publisher(Need need) {
        KafkaCluster cluster = kafka(need);
        return wiring.shared(EventPublisher.class, () -> wiring.own(new EventPublisher(cluster)));
    }

    private void note(String server, Need need) {
        if (need == Need.VITAL) {
            vital.add(server);
        }
    }

    private void watch(String server, PeriodicJob.Tick probe) {
        AtomicReference<PartState> state = new AtomicReference<>(PartState.starting("not asked yet"));
        wiring.monitor().health().register(server, state::get);
        wiring.own(PeriodicJob.start(server + "-probe", PROBE_PAUSE, wiring.monitor(), () -> {
            try {
                probe.run();
                state.set(PartState.up("answers"));
            } catch (Exception failure) {
                String cause = Causes.summary(failure);
                state.set(vital.contains(server) ? PartState.down(cause) : PartState.degraded(cause));
                throw failure;
            }
        }));
    }
}

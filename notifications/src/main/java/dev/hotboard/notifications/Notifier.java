package dev.hotboard.notifications;

import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListReader;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.time.Instant;
import redis.clients.jedis.RedisClient;

/** The running notifier. Any number may run; MySQL's unique keys keep them from telling anybody twice. */
public final class Notifier implements AutoCloseable {
    private final CreationConsumer feed;
    private final PeriodicJob fanningOut;
    private final PeriodicJob watching;
    private final ListChanges changes;
    private final PeriodicJob expiring;

    public Notifier(Database database, KafkaCluster kafka, RedisClient redis, RankingRules rules, Monitor monitor) {
        RecentWriters writers = new RecentWriters(database, monitor.clock());
        FanOut fanOut = new FanOut(database, monitor);
        HotListWatcher hot = new HotListWatcher(database, writers, monitor);
        ListReader lists = new ListReader(redis, rules);
        feed = new CreationConsumer(
                "notifier", Notice.LIFETIME, kafka, new NewArticleRecorder(writers, fanOut), monitor);
        fanningOut = PeriodicJob.start("fan-out", Duration.ofMillis(250), monitor, () -> {
            boolean more = true;
            while (more && !Thread.currentThread().isInterrupted()) {
                more = fanOut.advance();
            }
        });
        watching = PeriodicJob.start("hot-watch", Duration.ofMillis(500), monitor, () -> {
            Instant now = monitor.clock().instant();
            var today = lists.read(new ListId(Ranking.DAILY, rules.dateOf(now), null));
            // Half-refilled, the list would show articles that never were on it.
            if (today.isFilled()) {
                hot.see(today.entries(now));
            }
        });
        changes = ListChanges.subscribe(redis, new WakeOnDailyList(watching));
        expiring = PeriodicJob.start(
                "inbox-expiry",
                Duration.ofMinutes(10),
                monitor,
                new NotificationExpiry(database, monitor.clock())::run);
    }

    private record WakeOnDailyList(PeriodicJob job) implements ListChanges.Listener {
        @Override
        public void changed(ListId list) {
            if (list.ranking() == Ranking.DAILY && list.boardId() == null) {
                job.runSoon();
            }
        }

        @Override
        public void anyChanged() {
            job.runSoon();
        }
    }

    @Override
    public void close() {
        expiring.close();
        changes.close();
        watching.close();
        fanningOut.close();
        feed.close();
    }
}

package dev.hotboard.notifications;

import dev.hotboard.lists.ListKey;
import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.kafka.KafkaCluster;
import dev.hotboard.plumbing.sql.Database;
import dev.hotboard.projection.DirectoryReader;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.ListedArticle;
import dev.hotboard.rules.SiteRules;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import redis.clients.jedis.RedisClient;

/** The running notifier. Any number may run; MySQL's unique keys keep them from telling anybody twice. */
public final class Notifier implements AutoCloseable {
    private static final String DAILY = "daily";

    /** Of the jobs that are also woken when there is work. */
    private static final Duration PAUSE = Duration.ofSeconds(2);

    private final EventConsumer feed;
    private final PeriodicJob fanningOut;
    private final PeriodicJob watching;
    private final ListChanges changes;
    private final PeriodicJob expiring;

    public Notifier(Database database, KafkaCluster kafka, RedisClient redis, RankingRules rules, Monitor monitor) {
        RecentWriters writers = new RecentWriters(database, monitor.clock());
        FanOut fanOut = new FanOut(database, monitor);
        HotListWatcher hot = new HotListWatcher(database, writers, monitor);
        ServedRankings rankings = new ServedRankings(redis, rules);
        fanningOut = PeriodicJob.start("fan-out", PAUSE, monitor, () -> {
            boolean more = true;
            while (more && !Thread.currentThread().isInterrupted()) {
                more = fanOut.advance();
            }
        });
        feed = new EventConsumer(
                "notifier",
                Notice.LIFETIME,
                kafka,
                new EventRecorder(
                        writers,
                        fanOut,
                        fanningOut::runSoon,
                        new CommentNotices(database, monitor),
                        new Withdrawals(database, monitor.clock())),
                monitor);
        watching = PeriodicJob.start("hot-watch", PAUSE, monitor, () -> {
            Instant now = monitor.clock().instant();
            // Nothing while Redis is refilled, when the list would show articles that never were on it.
            rankings.withGeneration(generation -> today(rankings, generation, now))
                    .ifPresent(entries -> {
                        hot.catchUp(new DirectoryReader(redis)::enteredDailySince, rankings::cards);
                        hot.see(entries);
                    });
        });
        changes = ListChanges.subscribe(redis, new WakeOnDailyList(watching));
        expiring = PeriodicJob.start(
                "inbox-expiry",
                Duration.ofMinutes(10),
                monitor,
                new NotificationExpiry(database, monitor.clock())::run);
    }

    private static Optional<List<ListedArticle>> today(ServedRankings rankings, Generation generation, Instant now) {
        SiteRules rules = generation.rules();
        ListRequest today = ListRequest.of(
                rules.scorer(DAILY).orElseThrow().rule(), rules.settings().dateOf(now), Scope.SITE);
        return rankings.lists(generation, List.of(today))
                .map(lists -> lists.get(0))
                .map(list -> rankings.describe(list, list.entries(now), 1, now));
    }

    private record WakeOnDailyList(PeriodicJob job) implements ListChanges.Observer {
        @Override
        public void changed(ListKey list) {
            if (list.ranking().equals(DAILY) && list.scope().equals(Scope.SITE)) {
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

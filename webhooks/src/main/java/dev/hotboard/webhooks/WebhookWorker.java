package dev.hotboard.webhooks;

import dev.hotboard.lists.ListKey;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ServedRankings;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;

/** Watches the lists and sends the calls, on the one instance that holds the lease. */
final class WebhookWorker implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofSeconds(1);

    /** The instance that is given a site's first webhook knows at once. The others need only stand by. */
    private static final Duration PAUSE_WITHOUT_WEBHOOKS = Duration.ofSeconds(10);

    /** Keeps a busy list from taking a whole core. */
    private static final Duration REST = Duration.ofMillis(20);

    private record Term(TopWatcher watcher, Dispatcher dispatcher, ListChanges changes) {}

    private final WebhookStore store;
    private final RedisClient redis;
    private final ServedRankings rankings;
    private final Supplier<TopWatcher> watchers;
    private final Clock clock;
    private final CallResults results;
    private final LeaderLease lease;
    private final CompletableFuture<PeriodicJob> job = new CompletableFuture<>();
    private final AtomicBoolean added = new AtomicBoolean(true);
    private volatile List<WatchedTop> watched = List.of();
    private volatile @Nullable Term term;
    private long electedAt;

    WebhookWorker(
            WebhookStore store,
            RedisClient redis,
            ServedRankings rankings,
            Supplier<TopWatcher> watchers,
            Monitor monitor) {
        this.store = store;
        this.redis = redis;
        this.rankings = rankings;
        this.watchers = watchers;
        this.clock = monitor.clock();
        this.results = CallResults.in(monitor.meters());
        this.lease = new LeaderLease(redis);
        job.complete(PeriodicJob.start("webhooks", PAUSE, monitor, this::work));
    }

    void webhookAdded() {
        added.set(true);
        wake();
    }

    private void wake() {
        job.join().runSoon();
    }

    private void work() throws InterruptedException {
        Term before = term;
        if (before != null) {
            before.dispatcher.storeResults();
        }
        Duration pause = store.isEmpty() ? PAUSE_WITHOUT_WEBHOOKS : PAUSE;
        if (added.getAndSet(false) || System.nanoTime() - electedAt >= pause.toNanos()) {
            elect();
        }
        Term current = term;
        if (current != null) {
            watched =
                    store.webhooks().stream().map(live -> live.webhook().top()).toList();
            current.watcher.look();
            current.dispatcher.sendDue();
            store.removeSomeOfDeleted();
            Thread.sleep(REST.toMillis());
        }
    }

    private void elect() {
        store.refresh();
        if (store.isEmpty() || !lease.hold()) {
            resign();
        } else if (term == null) {
            // The former leader may have written until a moment ago.
            store.refresh();
            term = new Term(
                    watchers.get(),
                    new Dispatcher(store, rankings, clock, results, this::wake),
                    ListChanges.subscribe(redis, new WakeOnChange()));
        }
        electedAt = System.nanoTime();
    }

    private void resign() {
        Term ended = term;
        if (ended != null) {
            term = null;
            ended.changes.close();
            ended.watcher.close();
            ended.dispatcher.close();
            lease.release();
        }
    }

    private final class WakeOnChange implements ListChanges.Observer {
        @Override
        public void changed(ListKey list) {
            if (watched.stream().anyMatch(top -> top.isPartOf(list))) {
                wake();
            }
        }

        @Override
        public void anyChanged() {
            wake();
        }
    }

    @Override
    public void close() {
        job.join().close();
        resign();
    }
}

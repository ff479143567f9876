package dev.hotboard.projection;

import dev.hotboard.lists.ListKey;
import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.Ranking;
import dev.hotboard.rules.Dimension;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import redis.clients.jedis.Connection;
import redis.clients.jedis.JedisPubSub;
import redis.clients.jedis.RedisClient;
import redis.clients.jedis.exceptions.JedisAccessControlException;

/**
 * Hears which lists the sink has changed, on one thread and one connection, and reconnects by itself. Redis drops
 * messages for a broken connection and announces no wipe, so a listener must also read its lists again now and then.
 */
public final class ListChanges implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(ListChanges.class);
    private static final Duration RETRY_PAUSE = Duration.ofMillis(500);

    /** Called on the subscription's thread, so it must not block. */
    public interface Observer {
        /** The list may have changed. It need not be of the served generation. */
        void changed(ListKey list);

        /** Any list may have changed: the subscription has begun or ended, Redis has been refilled, or other rules are served. */
        void anyChanged();
    }

    /**
     * An observer of the site's and the boards' lists in the built-in rankings.
     *
     * @deprecated An {@link Observer} hears of every list.
     */
    @Deprecated
    public interface Listener {
        void changed(ListId list);

        void anyChanged();
    }

    /** Tells a listener of the lists that it knows. */
    @SuppressWarnings("deprecation")
    public static Observer observerFor(Listener listener) {
        return new Observer() {
            @Override
            public void changed(ListKey list) {
                Dimension by = list.scope().by();
                Ranking.labelled(list.ranking())
                        .filter(ranking -> ranking.isDated() == (list.period() != null))
                        .filter(ranking -> by == null || by == Dimension.BOARD)
                        .ifPresent(ranking -> listener.changed(new ListId(
                                ranking,
                                list.period(),
                                by == null ? null : list.scope().id())));
            }

            @Override
            public void anyChanged() {
                listener.anyChanged();
            }
        };
    }

    private final RedisClient redis;
    private final Observer listener;
    private final CountDownLatch closing = new CountDownLatch(1);
    private final Thread thread = new Thread(this::listen, "list-changes");
    private volatile @Nullable Connection connection;

    private ListChanges(RedisClient redis, Observer listener) {
        this.redis = redis;
        this.listener = listener;
    }

    public static ListChanges subscribe(RedisClient redis, Listener listener) {
        return subscribe(redis, observerFor(listener));
    }

    public static ListChanges subscribe(RedisClient redis, Observer listener) {
        ListChanges changes = new ListChanges(redis, listener);
        changes.thread.setDaemon(true);
        changes.thread.start();
        return changes;
    }

    private void listen() {
        try {
            do {
                try (Connection borrowed = redis.getPool().getResource()) {
                    receiveOn(borrowed);
                } catch (RuntimeException failure) {
                    LOG.debug("Not subscribed to list changes; trying again: {}", Causes.summary(failure));
                }
            } while (!closing.await(RETRY_PAUSE.toMillis(), TimeUnit.MILLISECONDS));
        } catch (InterruptedException ended) {
            Thread.currentThread().interrupt();
        }
    }

    private void receiveOn(Connection borrowed) {
        connection = borrowed;
        try {
            if (closing.getCount() > 0) {
                new Subscriber().proceed(borrowed, RedisKeys.CHANGES);
            }
        } catch (JedisAccessControlException refused) {
            ChannelRefusal.report();
        } finally {
            connection = null;
            // Still subscribed, perhaps, so nobody else may get it from the pool.
            borrowed.setBroken();
            listener.anyChanged();
        }
    }

    private final class Subscriber extends JedisPubSub {
        @Override
        public void onSubscribe(String channel, int subscriptions) {
            if (closing.getCount() == 0) {
                unsubscribe();
            }
            listener.anyChanged();
        }

        @Override
        public void onMessage(String channel, String keys) {
            if (keys.isEmpty()) {
                listener.anyChanged();
            }
            keys.lines().map(RedisKeys::listOf).forEach(listener::changed);
        }
    }

    @Override
    public void close() {
        closing.countDown();
        Connection open = connection;
        try {
            if (open != null) {
                open.forceDisconnect();
            }
            thread.join(RETRY_PAUSE.multipliedBy(4).toMillis());
        } catch (IOException alreadyBroken) {
            LOG.debug("The subscription's connection did not close", alreadyBroken);
        } catch (InterruptedException hurried) {
            Thread.currentThread().interrupt();
        }
    }
}

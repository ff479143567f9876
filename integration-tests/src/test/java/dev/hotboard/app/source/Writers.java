package dev.hotboard.app.source;

import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** The site's users: random writes on a thread of their own, which go on through an outage of the database. */
final class Writers implements AutoCloseable {
    private final AtomicInteger done = new AtomicInteger();
    private final Thread thread;
    private volatile boolean closed;

    Writers(Forum forum, long seed) {
        Random random = new Random(seed);
        thread = new Thread(() -> {
            while (!closed) {
                try (Connection connection = forum.connect();
                        Statement statement = connection.createStatement()) {
                    while (!closed) {
                        statement.execute(Forum.randomChange(random));
                        done.incrementAndGet();
                        java.util.concurrent.locks.LockSupport.parkNanos(5_000_000);
                    }
                } catch (SQLException duplicateOrOutage) {
                    java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
                }
            }
        });
        thread.start();
    }

    void awaitMore(int writes) {
        int goal = done.get() + writes;
        await().atMost(TestNode.PATIENCE).until(() -> done.get() >= goal);
    }

    @Override
    public void close() {
        closed = true;
        await().atMost(TestNode.PATIENCE).until(() -> !thread.isAlive());
    }
}

package dev.hotboard.localstack;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that starts one server, and starts it again whenever it dies. */
final class Keeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Keeper.class);

    private final Server server;
    private final Thread thread;
    private final CountDownLatch dismissed = new CountDownLatch(1);
    private boolean failing;

    private Keeper(Server server, Consumer<Throwable> onFailure, Runnable onStart) {
        this.server = server;
        this.thread = new Thread(() -> keep(onStart), "keep-" + server.name());
        thread.setUncaughtExceptionHandler((unused, failure) -> onFailure.accept(failure));
    }

    /** One of the two callbacks tells how the first start went. */
    static Keeper start(Server server, Consumer<Throwable> onFailure, Runnable onStart) {
        Keeper keeper = new Keeper(server, onFailure, onStart);
        keeper.thread.start();
        return keeper;
    }

    /** Tells the thread to end, without waiting for it. */
    void dismiss() {
        dismissed.countDown();
        if (server.isInterruptible()) {
            thread.interrupt();
        }
    }

    @Override
    public void close() {
        dismiss();
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        server.stop();
    }

    private void keep(Runnable onStart) {
        server.start();
        onStart.run();
        try {
            while (!dismissed.await(1, TimeUnit.SECONDS)) {
                if (!server.isRunning()) {
                    restart();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void restart() {
        if (!failing) {
            LOG.warn("{} has died and is started again with its data", server.name());
        }
        try {
            server.start();
            failing = false;
            LOG.info("{} is back", server.name());
        } catch (LocalStackException e) {
            if (!failing && dismissed.getCount() > 0) {
                LOG.error("{} is down and is tried again every second: {}", server.name(), e.getMessage());
            }
            failing = true;
        }
    }
}

package dev.hotboard.bench.site;

import dev.hotboard.bench.rig.Wait;
import java.io.Closeable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.kafka.common.utils.Utils;

/** Thirty-two connections, each with a thread of its own. Requests are numbered from 0 in each run. */
final class Crowd<C extends AutoCloseable> implements Closeable {
    private static final int SIZE = 32;
    private static final int WARMING = 3;

    @FunctionalInterface
    interface Request<C> {
        void send(C connection, int number) throws Exception;
    }

    private final List<C> connections = new ArrayList<>();
    private final ExecutorService threads = Executors.newFixedThreadPool(SIZE);

    Crowd(Callable<C> connect) throws Exception {
        while (connections.size() < SIZE) {
            connections.add(connect.call());
        }
    }

    /** A closed loop, in which each connection sends as soon as it has its answer. Returns requests a second. */
    double flood(Duration window, Request<C> request) throws Exception {
        return flood(window, request, () -> true);
    }

    /** A flood on a few connections only. Beside all 32 threads, a JVM's compiler would hardly get to run. */
    void warm(Duration length, Request<C> request) throws Exception {
        long start = System.nanoTime();
        onEachConnection((connection, index) -> {
            while (index < WARMING && System.nanoTime() - start < length.toNanos()) {
                request.send(connection, 0);
            }
        });
    }

    /** A flood with the clock running on until the requests have had their effect. */
    double flood(Duration window, Request<C> request, Callable<Boolean> settled) throws Exception {
        AtomicInteger sent = new AtomicInteger();
        long start = System.nanoTime();
        onEachConnection((connection, index) -> {
            while (System.nanoTime() - start < window.toNanos()) {
                request.send(connection, sent.getAndIncrement());
            }
        });
        Wait.until("the list to match the answered requests", settled);
        return sent.get() / Wait.secondsSince(start);
    }

    /** An open loop, in which each request leaves at its own {@link System#nanoTime}. */
    void sendAt(long[] times, Request<C> request) throws Exception {
        onEachConnection((connection, index) -> {
            for (int number = index; number < times.length; number += SIZE) {
                while (times[number] - System.nanoTime() > 0) {
                    LockSupport.parkNanos(times[number] - System.nanoTime());
                }
                request.send(connection, number);
            }
        });
    }

    private void onEachConnection(Request<C> loop) throws Exception {
        List<Callable<Boolean>> loops = new ArrayList<>();
        for (C connection : connections) {
            int index = loops.size();
            loops.add(() -> {
                loop.send(connection, index);
                return true;
            });
        }
        for (Future<Boolean> ended : threads.invokeAll(loops)) {
            ended.get();
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        connections.forEach(connection -> Utils.closeQuietly(connection, "connection"));
    }
}

package dev.hotboard.localstack.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** Forwards loopback connections to a test's server, and can go silent without closing them, as a network does. */
public final class FreezableProxy implements AutoCloseable {
    private final int targetPort;
    private final ServerSocket listener;
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final Set<Socket> open = ConcurrentHashMap.newKeySet();
    private final Set<Socket> frozen = ConcurrentHashMap.newKeySet();
    private boolean allFrozen;

    public FreezableProxy(int targetPort) throws IOException {
        this.targetPort = targetPort;
        this.listener = new ServerSocket(0, 128, InetAddress.getLoopbackAddress());
        threads.execute(this::accept);
    }

    /** The proxy's port on 127.0.0.1. */
    public int port() {
        return listener.getLocalPort();
    }

    /** Holds back the bytes of every connection, present and future, until {@link #thaw()}. */
    public synchronized void freeze() {
        allFrozen = true;
    }

    /** Holds back the bytes of the present connections only; new ones work. */
    public synchronized void freezeOpenConnections() {
        frozen.addAll(open);
    }

    /** Delivers what was held back and forwards again. */
    public synchronized void thaw() {
        allFrozen = false;
        frozen.clear();
        notifyAll();
    }

    @Override
    public void close() throws IOException {
        listener.close();
        threads.shutdownNow();
        for (Socket socket : open) {
            socket.close();
        }
    }

    private void accept() {
        while (!listener.isClosed()) {
            try {
                connect(listener.accept());
            } catch (IOException | RejectedExecutionException e) {
                // Either the proxy was closed, or the target is down and the client has been hung up on.
            }
        }
    }

    private void connect(Socket client) throws IOException {
        try {
            Socket target = new Socket(InetAddress.getLoopbackAddress(), targetPort);
            open.add(client);
            open.add(target);
            threads.execute(() -> forward(client, target));
            threads.execute(() -> forward(target, client));
        } catch (IOException e) {
            client.close();
            throw e;
        }
    }

    private void forward(Socket from, Socket to) {
        try (from;
                to) {
            to.setTcpNoDelay(true);
            byte[] buffer = new byte[16_384];
            int count;
            do {
                count = from.getInputStream().read(buffer);
                awaitThaw(from);
                to.getOutputStream().write(buffer, 0, Math.max(count, 0));
            } while (count >= 0);
        } catch (IOException | InterruptedException e) {
            // One side hung up or the proxy was closed; closing both sockets passes that on.
        } finally {
            open.remove(from);
        }
    }

    private synchronized void awaitThaw(Socket socket) throws InterruptedException {
        while (allFrozen || frozen.contains(socket)) {
            wait();
        }
    }
}

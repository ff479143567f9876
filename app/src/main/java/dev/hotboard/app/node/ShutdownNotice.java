package dev.hotboard.app.node;

import dev.hotboard.app.gateway.Instances;

/** The first step of a service's shutdown: it still serves, for as long as gateways need to learn that it leaves. */
final class ShutdownNotice implements AutoCloseable {
    private volatile boolean begun;

    boolean hasBegun() {
        return begun;
    }

    @Override
    public void close() {
        begun = true;
        try {
            Thread.sleep(Instances.NOTICE.toMillis());
        } catch (InterruptedException hurry) {
            Thread.currentThread().interrupt();
        }
    }
}

package dev.hotboard.localstack.testing;

import static org.awaitility.Awaitility.await;

import java.time.Duration;
import org.awaitility.core.ThrowingRunnable;
import org.testcontainers.containers.GenericContainer;

/** Stops and starts a container through Docker itself, because Testcontainers' own stop removes it. */
record ContainerHandle(GenericContainer<?> container, int port, ThrowingRunnable probe)
        implements ServerHandle.Killable {
    private static final Duration LIMIT = Duration.ofMinutes(3);

    @Override
    public void start() {
        if (container.getContainerId() == null) {
            container.withStartupTimeout(LIMIT).start();
        } else if (!container.isRunning()) {
            container
                    .getDockerClient()
                    .startContainerCmd(container.getContainerId())
                    .exec();
        }
        await().atMost(LIMIT).ignoreExceptions().untilAsserted(probe);
    }

    @Override
    public void stop() {
        if (container.isRunning()) {
            container
                    .getDockerClient()
                    .stopContainerCmd(container.getContainerId())
                    .withTimeout(30)
                    .exec();
        }
    }

    @Override
    public void kill() {
        if (container.isRunning()) {
            container
                    .getDockerClient()
                    .killContainerCmd(container.getContainerId())
                    .exec();
            await().atMost(LIMIT).until(() -> !container.isRunning());
        }
    }
}

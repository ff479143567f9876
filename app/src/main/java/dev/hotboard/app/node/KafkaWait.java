package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.KAFKA_SERVERS;

import dev.hotboard.plumbing.health.Causes;
import dev.hotboard.plumbing.health.PeriodicJob;
import dev.hotboard.plumbing.health.StartupException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Repeats a step of a role's start for as long as Kafka is silent. Any other failure ends the start. */
final class KafkaWait {
    private static final Logger LOG = LoggerFactory.getLogger(KafkaWait.class);
    private static final Duration PAUSE = Duration.ofMillis(250);

    private final String servers;
    private final PeriodicJob.Tick probe;

    /** @param probe gives up sooner than a step would, so that the log tells of the wait within seconds */
    KafkaWait(String servers, PeriodicJob.Tick probe) {
        this.servers = servers;
        this.probe = probe;
    }

    /**
     * @param task what the step does, in words that follow "Cannot"
     * @throws StartupException also if the thread is interrupted; its flag is then clear, so that it can close things
     */
    <T> T until(String task, Callable<T> step) {
        for (boolean waiting = false; ; waiting = true) {
            try {
                if (waiting) {
                    Thread.sleep(PAUSE.toMillis());
                }
                probe.run();
                T result = step.call();
                if (waiting) {
                    LOG.info("Kafka answers, and the start goes on");
                }
                return result;
            } catch (Exception failure) {
                requireSilence(task, failure);
                if (!waiting) {
                    LOG.warn(
                            "Waiting for Kafka, which does not answer at {} ({}): {}",
                            KAFKA_SERVERS.name(),
                            servers,
                            Causes.summary(failure));
                }
            }
        }
    }

    private static void requireSilence(String task, Exception failure) {
        List<Throwable> causes = Causes.of(failure);
        if (Thread.interrupted() || causes.stream().anyMatch(InterruptedException.class::isInstance)) {
            throw new StartupException("Stopped while waiting for Kafka.", failure);
        }
        if (causes.stream().noneMatch(RetriableException.class::isInstance)) {
            throw failure instanceof StartupException explained
                    ? explained
                    : new StartupException("Cannot " + task + ": " + Causes.summary(failure), failure);
        }
    }
}

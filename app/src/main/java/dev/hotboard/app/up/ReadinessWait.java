package dev.hotboard.app.up;

import dev.hotboard.app.node.Node;
import dev.hotboard.plumbing.health.PartState.Status;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;
import java.time.Duration;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Waits until {@code /health/ready} says what a client would want to hear, and tells what holds it up. */
record ReadinessWait(Node node, Consumer<String> progress) {
    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final int POLLS_PER_REPORT = 100;

    /** False if the stop came first. {@code step} runs before each look. */
    boolean endsBefore(StopSignal stop, Runnable step) {
        for (int polls = 1; !stop.comesWithin(PAUSE); polls++) {
            step.run();
            if (isReady()) {
                return true;
            }
            if (polls % POLLS_PER_REPORT == 0) {
                progress.accept("Still waiting for " + obstacles());
            }
        }
        return false;
    }

    private boolean isReady() {
        try {
            HttpURLConnection request = (HttpURLConnection) URI.create(UpCommand.url(node.port()) + "/health/ready")
                    .toURL()
                    .openConnection(Proxy.NO_PROXY);
            request.setReadTimeout(5_000);
            int status = request.getResponseCode();
            request.disconnect();
            return status == HttpURLConnection.HTTP_OK;
        } catch (IOException notYet) {
            return false;
        }
    }

    private String obstacles() {
        return node.monitor().health().parts().entrySet().stream()
                .filter(part -> part.getValue().status() != Status.UP)
                .map(part -> part.getKey() + " (" + part.getValue().detail() + ")")
                .collect(Collectors.joining(", "));
    }
}

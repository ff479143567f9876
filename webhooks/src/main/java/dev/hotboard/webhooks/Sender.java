package dev.hotboard.webhooks;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.health.Causes;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ConnectException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpTimeoutException;
import java.nio.channels.UnresolvedAddressException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Posts signed messages. No thread waits for a receiver, and nothing is read of its answer but the status. */
final class Sender {
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();
    private final Clock clock;

    Sender(Clock clock) {
        this.clock = clock;
    }

    /** The result never fails. */
    CompletableFuture<Delivery> send(Webhook webhook, Call call) {
        String id = webhook.messageId(call.articleId());
        long timestamp = clock.instant().getEpochSecond();
        HttpRequest request = HttpRequest.newBuilder(webhook.url())
                .timeout(PATIENCE)
                .header("Content-Type", "application/json")
                .header("User-Agent", "Hotboard")
                .header("webhook-id", id)
                .header("webhook-timestamp", Long.toString(timestamp))
                .header("webhook-signature", Signatures.sign(webhook.secret(), id, timestamp, call.body()))
                .POST(HttpRequest.BodyPublishers.ofString(call.body()))
                .build();
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofInputStream())
                .thenApply(Sender::statusOf)
                .handle((status, failure) -> new Delivery(
                        clock.instant(),
                        call.articleId(),
                        call.attempts() + 1,
                        status,
                        status == null ? describe(failure) : refusal(status)));
    }

    private static int statusOf(HttpResponse<InputStream> answer) {
        try {
            answer.body().close();
            return answer.statusCode();
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }

    private static @Nullable String refusal(int status) {
        return switch (status / 100) {
            case 2 -> null;
            case 3 -> "The receiver answered " + status + ", and redirects are not followed.";
            default -> "The receiver answered " + status + ".";
        };
    }

    private static String describe(Throwable failure) {
        List<Throwable> causes = Causes.of(failure);
        if (causes.stream().anyMatch(HttpTimeoutException.class::isInstance)) {
            return "The receiver did not answer within " + PATIENCE.toSeconds() + " seconds.";
        }
        if (causes.stream().anyMatch(UnresolvedAddressException.class::isInstance)) {
            return "The receiver's host name is not known.";
        }
        return causes.stream().anyMatch(ConnectException.class::isInstance)
                ? "The receiver took no connection."
                : "The call failed: " + Text.quote(Causes.summary(failure));
    }
}

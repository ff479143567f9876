package dev.hotboard.webhooks;

import dev.hotboard.events.Text;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.Generation;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends the calls that are due, one at a time for each webhook, and stores how they ended. Used by one thread. */
final class Dispatcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final Duration GRACE = Duration.ofSeconds(2);

    private record Attempt(WebhookState state, CompletableFuture<Delivery> result) {}

    private final WebhookStore store;
    private final ServedRankings rankings;
    private final Sender sender;
    private final Clock clock;
    private final CallResults results;
    private final Runnable onAnswer;
    private final Map<String, Attempt> underWay = new HashMap<>();

    /** @param onAnswer called on another thread when there is a result to store */
    Dispatcher(WebhookStore store, ServedRankings rankings, Clock clock, CallResults results, Runnable onAnswer) {
        this.store = store;
        this.rankings = rankings;
        this.sender = new Sender(clock);
        this.clock = clock;
        this.results = results;
        this.onAnswer = onAnswer;
    }

    void sendDue() {
        Instant now = clock.instant();
        if (store.webhooks().stream().anyMatch(live -> dueOf(live, now).isPresent())) {
            // Another instance may just have deleted the webhook.
            store.refresh();
            store.webhooks().forEach(live -> dueOf(live, now).ifPresent(call -> sendUnlessWithdrawn(live, call)));
        }
    }

    /** A result stays here until Kafka has it, so an outage sends nothing twice. */
    void storeResults() {
        for (Map.Entry<String, Attempt> attempt : List.copyOf(underWay.entrySet())) {
            if (attempt.getValue().result.isDone()) {
                store(
                        attempt.getKey(),
                        attempt.getValue().state,
                        attempt.getValue().result.join());
                underWay.remove(attempt.getKey());
            }
        }
    }

    private Optional<Call> dueOf(WebhookStore.Live live, Instant now) {
        return underWay.containsKey(live.webhook().id())
                ? Optional.empty()
                : live.state().nextDue(now);
    }

    /** An article that has been hidden or deleted since has no card. Nor has any while Redis is refilled. */
    private void sendUnlessWithdrawn(WebhookStore.Live live, Call call) {
        Generation served = rankings.generation().orElse(null);
        if (served == null) {
            return;
        }
        if (served.version() == Generation.RELEASED
                || !rankings.cards(List.of(call.articleId())).isEmpty()) {
            start(live, call);
        } else if (rankings.generation().isPresent()) {
            store.write(List.of(live.state().settling(call.articleId())));
            results.withdrawn().increment();
        }
    }

    private void start(WebhookStore.Live live, Call call) {
        CompletableFuture<Delivery> result = sender.send(live.webhook(), call);
        underWay.put(live.webhook().id(), new Attempt(live.state(), result));
        var unused = result.thenRun(onAnswer);
    }

    private void store(String webhookId, WebhookState state, Delivery delivery) {
        Call call = state.waitingFor(delivery.articleId()).orElse(null);
        if (call == null) {
            return;
        }
        Optional<Call> retry = delivery.error() == null ? Optional.empty() : call.afterFailure(delivery.at());
        store.write(List.of(
                retry.map(state::queueing).orElseGet(() -> state.settling(call.articleId())), state.noting(delivery)));
        if (delivery.error() == null) {
            results.delivered().increment();
        } else if (retry.isPresent()) {
            results.failed().increment();
        } else {
            results.givenUp().increment();
            LOG.warn(
                    "The webhook {} has given up on the article {} after a day. {}",
                    webhookId,
                    Text.quote(call.articleId()),
                    delivery.error());
        }
    }

    /** Waits a moment for the answers that are under way, since a call without a stored result is sent again. */
    @Override
    public void close() {
        CompletableFuture.allOf(underWay.values().stream().map(Attempt::result).toArray(CompletableFuture<?>[]::new))
                .completeOnTimeout(null, GRACE.toMillis(), TimeUnit.MILLISECONDS)
                .join();
        storeResults();
    }
}

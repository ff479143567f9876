package dev.hotboard.webhooks;

import dev.hotboard.events.Text;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.rules.Generation;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends the calls that are due, one at a time for each webhook, and stores how they ended. Used by one thread. */
final class Dispatcher implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Dispatcher.class);
    private static final Duration GRACE = Duration.ofSeconds(2);

    private record Due(WebhookStore.Live live, Call call) {}

    private record Attempt(Due due, CompletableFuture<Delivery> result) {}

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
        if (due(now).isEmpty()) {
            return;
        }
        // Another instance may just have deleted the webhook.
        store.refresh();
        List<Due> due = due(now);
        Optional<Predicate<String>> shown =
                shownAmong(due.stream().map(next -> next.call.articleId()).toList());
        if (shown.isEmpty()) {
            return;
        }
        List<Map.Entry<String, byte[]>> heldBack = new ArrayList<>();
        for (Due next : due) {
            if (shown.get().test(next.call.articleId())) {
                start(next);
            } else {
                heldBack.add(next.live.state().retrying(next.call, now));
            }
        }
        store.write(heldBack);
    }

    /** A result stays here until Kafka has it, so an outage sends nothing twice. */
    void storeResults() {
        List<Attempt> ended = underWay.values().stream()
                .filter(attempt -> attempt.result.isDone())
                .toList();
        List<Map.Entry<String, byte[]>> records = new ArrayList<>();
        for (Attempt attempt : ended) {
            WebhookState state = attempt.due.live.state();
            Call call = attempt.due.call;
            Delivery delivery = attempt.result.join();
            // Unless another leader has delivered it meanwhile.
            if (state.isWaiting(call.articleId())) {
                records.add(
                        delivery.error() == null
                                ? state.settling(call.articleId())
                                : state.retrying(call, delivery.at()));
                records.add(state.noting(delivery));
            }
        }
        store.write(records);
        underWay.values().removeAll(ended);
        ended.forEach(attempt -> report(attempt.due, attempt.result.join()));
    }

    private List<Due> due(Instant now) {
        return store.webhooks().stream()
                .filter(live -> !underWay.containsKey(live.webhook().id()))
                .flatMap(live -> live.state().nextDue(now).map(call -> new Due(live, call)).stream())
                .toList();
    }

    /** A hidden or deleted article has no card. Nothing while Redis is refilled, when any may lack its card. */
    private Optional<Predicate<String>> shownAmong(List<String> articleIds) {
        Set<String> shown = rankings.cards(articleIds).keySet();
        return rankings.generation().map(served -> id -> served.version() == Generation.RELEASED || shown.contains(id));
    }

    private void start(Due due) {
        CompletableFuture<Delivery> result = sender.send(due.live.webhook(), due.call);
        underWay.put(due.live.webhook().id(), new Attempt(due, result));
        var unused = result.thenRun(onAnswer);
    }

    private void report(Due due, Delivery delivery) {
        if (delivery.error() == null) {
            results.delivered().increment();
        } else if (due.call.afterFailure(delivery.at()).isPresent()) {
            results.failed().increment();
        } else {
            results.givenUp().increment();
            LOG.warn(
                    "The webhook {} has given up on the article {} after a day. {}",
                    due.live.webhook().id(),
                    Text.quote(delivery.articleId()),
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

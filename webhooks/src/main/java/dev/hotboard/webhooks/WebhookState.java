package dev.hotboard.webhooks;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One webhook as its records in Kafka describe it, and the records that change it. A key is the webhook's id, a space and
 * the kind of record. The routes write only the definition and the leader only the others, so neither undoes the other's
 * write. Safe for many threads.
 */
final class WebhookState {
    private static final String DEFINITION = "definition";
    private static final String CHECKPOINT = "checkpoint";
    private static final String DELIVERY = "delivery";

    /** The article's id follows. The value is its waiting call, or empty once there is nothing more to send. */
    private static final String ARTICLE = "article:";

    private final String id;
    private final Set<String> articles = new HashSet<>();
    private final Map<String, Call> waiting = new LinkedHashMap<>();
    private @Nullable Webhook webhook;
    private @Nullable TopCheckpoint checkpoint;
    private @Nullable Delivery lastDelivery;

    WebhookState(String id) {
        this.id = id;
    }

    static String definitionKey(String id) {
        return id + ' ' + DEFINITION;
    }

    /** @param value null removes the record */
    synchronized void apply(String kind, byte @Nullable [] value) {
        switch (kind) {
            case DEFINITION -> webhook = value == null ? null : Webhook.read(id, value);
            case CHECKPOINT -> checkpoint = value == null ? null : TopCheckpoint.read(new BytesIn(value));
            case DELIVERY -> lastDelivery = value == null ? null : Delivery.read(value);
            default -> applyArticle(kind.substring(ARTICLE.length()), value == null ? null : new BytesIn(value));
        }
    }

    private void applyArticle(String articleId, @Nullable BytesIn value) {
        waiting.remove(articleId);
        if (value == null) {
            articles.remove(articleId);
            return;
        }
        articles.add(articleId);
        if (value.hasMore()) {
            waiting.put(articleId, Call.read(articleId, value));
        }
    }

    /** Nothing once it has been deleted. */
    synchronized Optional<Webhook> webhook() {
        return Optional.ofNullable(webhook);
    }

    /** Whether the article has been in its top before. */
    synchronized boolean knows(String articleId) {
        return articles.contains(articleId)
                || (webhook != null && webhook.start().articles().containsKey(articleId));
    }

    synchronized Optional<TopCheckpoint> checkpoint() {
        return Optional.ofNullable(checkpoint);
    }

    synchronized Optional<Call> nextDue(Instant now) {
        return waiting.values().stream()
                .min(Comparator.comparing(Call::dueAt))
                .filter(call -> !call.dueAt().isAfter(now));
    }

    synchronized boolean isWaiting(String articleId) {
        return waiting.containsKey(articleId);
    }

    synchronized int waitingCalls() {
        return waiting.size();
    }

    synchronized @Nullable Delivery lastDelivery() {
        return lastDelivery;
    }

    /** Those of its records but the definition. */
    synchronized List<String> keys() {
        List<String> kinds = new ArrayList<>(
                articles.stream().map(articleId -> ARTICLE + articleId).toList());
        checkpoint().ifPresent(any -> kinds.add(CHECKPOINT));
        Optional.ofNullable(lastDelivery).ifPresent(any -> kinds.add(DELIVERY));
        return kinds.stream().map(this::key).toList();
    }

    synchronized boolean isEmpty() {
        return webhook == null && checkpoint == null && lastDelivery == null && articles.isEmpty();
    }

    Map.Entry<String, byte[]> queueing(Call call) {
        return Map.entry(key(ARTICLE + call.articleId()), call.toBytes());
    }

    /** Queues the call for later, unless its day is over. */
    Map.Entry<String, byte[]> retrying(Call failed, Instant now) {
        return failed.afterFailure(now).map(this::queueing).orElseGet(() -> settling(failed.articleId()));
    }

    Map.Entry<String, byte[]> settling(String articleId) {
        return Map.entry(key(ARTICLE + articleId), new BytesOut(1).toArray());
    }

    Map.Entry<String, byte[]> reaching(TopCheckpoint reached) {
        return Map.entry(key(CHECKPOINT), reached.writeTo(new BytesOut()).toArray());
    }

    Map.Entry<String, byte[]> noting(Delivery delivery) {
        return Map.entry(key(DELIVERY), delivery.toBytes());
    }

    private String key(String kind) {
        return id + ' ' + kind;
    }
}

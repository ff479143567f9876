package dev.hotboard.app.webhooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.testing.Receiver;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A board of one test's own, whose articles are ranked by their views. */
record WatchedBoard(TestNode hotboard, String id) {
    static final String RULES = "rankings: {viewed: {title: Most *viewed*, score: views, size: 200}}";

    WatchedBoard(TestNode hotboard) {
        this(hotboard, UUID.randomUUID().toString());
    }

    static void apply(TestNode hotboard, String rules) {
        JsonNode version =
                hotboard.admin().put("/api/admin/rules", rules).expect(202).get("version");
        await().atMost(TestNode.PATIENCE)
                .until(() -> version.equals(
                        hotboard.admin().get("/api/admin/rules").json().get("servedVersion")));
    }

    /** The id of one of its articles. */
    String article(String name) {
        return id + name;
    }

    String[] articles(String... names) {
        return Stream.of(names).map(this::article).toArray(String[]::new);
    }

    JsonNode watch(Receiver receiver, int top) {
        return watch(receiver, top, "json");
    }

    JsonNode watch(Receiver receiver, int top, String format) {
        Map<String, Object> webhook =
                Map.of("url", receiver.url(), "ranking", "viewed", "top", top, "boardId", id, "format", format);
        return hotboard.admin().post("/api/admin/webhooks", webhook).expect(201);
    }

    /** How {@code GET} lists the webhook. */
    JsonNode listed(JsonNode webhook) {
        return hotboard.admin()
                .get("/api/admin/webhooks")
                .expect(200)
                .get("items")
                .valueStream()
                .filter(item -> item.get("id").equals(webhook.get("id")))
                .findAny()
                .orElse(Json.MAPPER.missingNode());
    }

    JsonNode awaitListed(JsonNode webhook, Predicate<JsonNode> wanted) {
        return await().atMost(TestNode.PATIENCE).until(() -> listed(webhook), wanted);
    }

    void publish(String name, int views) {
        publish(name, name, views, Instant.now());
    }

    void publish(String name, String title, int views, Instant at) {
        post(
                event(name, "ARTICLE_CREATED", at, Map.of("title", title, "boardId", id)),
                event(name, "ARTICLE_VIEWED", at, Map.of("count", views)));
    }

    void add(String name, String signal, int count) {
        send(name, "SIGNAL_ADDED", Instant.now(), Map.of("signal", signal, "count", count));
    }

    void send(String name, String type, Instant at, Map<String, Object> payload) {
        post(event(name, type, at, payload));
    }

    /** Returns once the webhooks' lists have been looked at after this call, as a call of another webhook shows. */
    void awaitLook() throws IOException {
        Receiver.assertIsCalledBy(hotboard);
    }

    void unhide(String name) {
        hotboard.admin()
                .delete("/api/admin/articles/" + article(name) + "/hidden")
                .expect(204);
    }

    void hide(String name) {
        assertThat(hotboard.admin()
                        .put("/api/admin/articles/" + article(name) + "/hidden", "")
                        .status())
                .isEqualTo(204);
    }

    void awaitList(String... names) {
        await().atMost(TestNode.PATIENCE)
                .untilAsserted(() -> assertThat(hotboard.api()
                                .get("/api/rankings/viewed?boardId=" + id)
                                .expect(200)
                                .findValuesAsText("id"))
                        .containsExactly(articles(names)));
    }

    Map<String, Object> event(String name, String type, Instant at, Map<String, Object> payload) {
        return Map.of(
                "eventId",
                UUID.randomUUID(),
                "type",
                type,
                "articleId",
                article(name),
                "occurredAt",
                at,
                "payload",
                payload);
    }

    void post(Object... events) {
        hotboard.ingest().post("/api/events", List.of(events)).expect(202);
    }
}

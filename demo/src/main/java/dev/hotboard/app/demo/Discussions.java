package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;

/** Writes comments, about half of them as replies. */
record Discussions(Random random) {
    private static final int SHALLOW_PATH = 3 * 13;

    void join(DemoClient reader, String article) throws IOException, InterruptedException {
        Map<String, String> comment = new HashMap<>(Map.of("articleId", article, "content", DemoTexts.remark(random)));
        if (random.nextBoolean()) {
            JsonNode earlier = reader.call("GET", "/api/comments/cursor?articleId=" + article)
                    .path("items");
            JsonNode parent = earlier.path(random.nextInt(earlier.size() + 1));
            if (parent.path("content").isTextual()
                    && parent.path("path").asText().length() <= SHALLOW_PATH) {
                comment.put("parentId", parent.path("id").asText());
            }
        }
        reader.call("POST", "/api/comments", comment);
    }
}

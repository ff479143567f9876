package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Random;

/** What a reader does on an article. Each visit decides anew, so votes and saves keep moving both ways. */
record Reactions(IngestEvents events, Discussions discussions, Random random) {
    void react(DemoClient reader, String article, Reception reception) throws IOException, InterruptedException {
        String path = "/api/articles/" + article;
        reader.call("POST", path + "/views");
        int mood = random.nextInt(100);
        boolean likes = mood < reception.likes();
        boolean downvotes = !likes && mood < reception.likes() + reception.downvotes();
        JsonNode like = reader.call(likes ? "PUT" : "DELETE", path + "/likes");
        events.setOpinion(article, like.path("userId").asText(), downvotes, happens(reception.saves()));
        if (happens(reception.comments())) {
            discussions.join(reader, article);
        }
    }

    private boolean happens(int percent) {
        return random.nextInt(100) < percent;
    }
}

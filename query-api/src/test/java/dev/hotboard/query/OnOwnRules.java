package dev.hotboard.query;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** Gives the shared site some rankings of its own, beside the built-in ones. */
public abstract class OnOwnRules extends OnSharedSite {
    /** A test may append further rankings, or another section. */
    protected static final String RULES = """
            signals:
              downvotes: {}
            rankings:
              top: {title: All time, score: views - downvotes, size: 120, by: [board, tag, writer]}
              varied: {score: views, size: 5, by: [board, writer], variety: {per: writer, max: 1}}
              hot: {score: "views / pow(age + 2, 2) + 0 * created", articles: P7D, size: 10}
              fading: {score: 2 * views - downvotes, halfLife: PT1H, size: 10}
              site-only: {score: ln(views - 1), by: []}
            """;

    @BeforeEach
    protected void applyRules() {
        query.apply(RULES);
    }

    protected void create(String id, String board, int views, String writer, String... tags) {
        site.send(
                EventType.ARTICLE_CREATED,
                id,
                site.noon,
                new Payload.Description("A title", board, writer, null, null, List.of(tags)));
        site.view(id, views);
    }

    /** The articles BOARD1 and on, whose views are their number times ten. */
    protected void fill(String board, int articles) {
        for (int n = 1; n <= articles; n++) {
            site.create(board + n, board, 10 * n);
        }
    }

    protected void downvote(String id, int count) {
        site.send(
                EventType.SIGNAL_ADDED,
                id,
                site.noon,
                new Payload.Signal("downvotes", null, new Payload.Engagement(null, count)));
    }

    protected JsonNode get(String path) {
        return query.api.get("/api/rankings/" + path).expect(200);
    }
}

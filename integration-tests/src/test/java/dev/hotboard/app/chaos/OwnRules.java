package dev.hotboard.app.chaos;

import static org.awaitility.Awaitility.await;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.plumbing.testing.ApiClient;
import java.util.Optional;

/**
 * The site's own rules in a run. Each edition weighs and caps differently, so that a list tells which one counted it.
 * They leave the built-in rankings alone. {@link OwnListsCheck} counts them by hand. For one thread.
 */
final class OwnRules {
    private static final String PATH = "/api/admin/rules";

    private final Visitors visitors;
    private final ApiClient admin;
    private int edition;
    private long version;

    OwnRules(Visitors visitors, ApiClient admin) {
        this.visitors = visitors;
        this.admin = admin;
    }

    /** Sends the next edition until it is acknowledged, and returns its version. */
    long change() {
        edition++;
        String yaml = """
                signals:
                  fans: {of: likes, perUser: %1$d, writer: false}
                  voters: {of: votes, perUser: 1}
                rankings:
                  hot:
                    score: (fans + %2$d * voters) / (age + 2)
                    articles: P2D
                    size: 100
                    by: [tag, writer]
                    variety: {per: writer, max: 2}
                  rising: {score: %2$d * fans + voters, events: PT30H, size: 100, by: [tag, writer]}
                  top: {score: fans + %2$d * voters, size: 100, by: [tag, writer]}
                """.formatted(likesPerUser(), weight());
        version = await("the rules to be taken")
                .atMost(TestNode.PATIENCE)
                .until(() -> visitors.call(admin, "PUT", PATH, yaml), Optional::isPresent)
                .orElseThrow()
                .expect(202)
                .get("version")
                .asLong();
        return version;
    }

    void awaitServed() {
        await("version " + version + " of the rules to be served")
                .atMost(TestNode.PATIENCE)
                .until(() -> visitors.call(admin, "GET", PATH, "")
                        .filter(reply -> reply.expect(200).get("servedVersion").asLong() == version)
                        .isPresent());
    }

    int edition() {
        return edition;
    }

    int weight() {
        return edition + 1;
    }

    int likesPerUser() {
        return 1 + edition % 2;
    }
}

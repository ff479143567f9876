package dev.hotboard.app.exporter;

import dev.hotboard.events.Event;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;

/** Is told of the kept history, one article after the other. */
public interface ArticleListener {
    /** Comes before a partition's articles, for each user who has ever been excluded. */
    void user(String userId, UserRecord user);

    /** Comes for each line of the admins' log. */
    default void adminActed(Event event) {}

    void begin(String articleId, ArticleSummary summary);

    /** In any order. A {@code SIGNAL_SET} may come twice, or beside the one that replaces it. */
    void step(Step step);

    void end();

    /** Comes after each partition, with the share of them that have been read. */
    default void progressed(double share) {}
}

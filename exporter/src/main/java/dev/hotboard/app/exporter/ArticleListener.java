package dev.hotboard.app.exporter;

import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Step;

/** Is told of the kept history, one article after the other. */
public interface ArticleListener {
    void begin(String articleId, ArticleSummary summary);

    /** In any order. A {@code SIGNAL_SET} may come twice, or beside the one that replaces it. */
    void step(Step step);

    void end();
}

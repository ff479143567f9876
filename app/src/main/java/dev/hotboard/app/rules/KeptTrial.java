package dev.hotboard.app.rules;

import dev.hotboard.app.exporter.ArticleListener;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;
import dev.hotboard.plumbing.health.StartupException;
import dev.hotboard.rules.TrialList;
import java.util.Optional;

/** Feeds the kept history to a trial's list. */
final class KeptTrial implements ArticleListener {
    /** With its user's or its key's entry, and room for the garbage collector. */
    private static final int HEAP_PER_STEP = 450;

    private final TrialList list;
    private final long mostSteps;
    private String articleId = "";
    private Optional<TrialList.Count> count = Optional.empty();

    KeptTrial(TrialList list, long heapBytes) {
        this.list = list;
        this.mostSteps = heapBytes / HEAP_PER_STEP;
    }

    @Override
    public void user(String userId, UserRecord user) {
        list.user(userId, user);
    }

    @Override
    public void begin(String id, ArticleSummary summary) {
        articleId = id;
        count = list.begin(id, summary.facts(), summary.opening());
    }

    @Override
    public void step(Step step) {
        count.ifPresent(article -> {
            article.add(step);
            if (article.heldSteps() > mostSteps) {
                throw new StartupException("The events of the article " + Text.quote(articleId)
                        + " do not fit into the heap. Raise it, as with HOTBOARD_JAVA_OPTS=-Xmx4g.");
            }
        });
    }

    @Override
    public void end() {
        count.ifPresent(TrialList.Count::finish);
    }
}

package dev.hotboard.app.rules;

import dev.hotboard.app.exporter.ArticleListener;
import dev.hotboard.app.exporter.KeptHistory;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.Settings;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;
import dev.hotboard.rules.Trial;
import dev.hotboard.rules.TrialList;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Counts the kept history once for two lists of the same moment: one under proposed rules, and one under those served. */
final class Preview implements ArticleListener {
    /** The process goes on serving, so a single article's events may take only this part of the heap for each list. */
    private static final int HEAP_SHARE = 8;

    /** @param current null if the served rules lack the ranking */
    record Result(Instant at, Trial.Result proposed, Trial.@Nullable Result current) {}

    private final PreviewQuery query;
    private final List<KeptTrial> trials = new ArrayList<>();
    private volatile double progress;

    Preview(PreviewQuery query) {
        this.query = query;
    }

    PreviewQuery query() {
        return query;
    }

    /** From 0 to 1. */
    double progress() {
        return progress;
    }

    /**
     * An interrupt ends it.
     *
     * @throws InvalidRulesException if the served rules lack a ranking that was asked for by name
     */
    Result count(Settings settings, Instant now) {
        Instant at = Objects.requireNonNullElse(query.at(), now);
        KeptHistory history = new KeptHistory(settings);
        TrialList proposed =
                fed(query.trialUnder(history.settings().orElseGet(() -> RankingSettings.rules(settings))), at);
        String against = Objects.requireNonNullElse(query.against(), query.ranking());
        Optional<TrialList> current = history.servedRules()
                .filter(rules ->
                        query.against() != null || rules.scorer(against).isPresent())
                .map(rules -> fed(new Trial(rules, against), at));
        history.read(Path.of(System.getProperty("java.io.tmpdir")), this);
        return new Result(at, proposed.result(), current.map(TrialList::result).orElse(null));
    }

    private TrialList fed(Trial trial, Instant at) {
        TrialList list = trial.emptyList(at, query.filter());
        trials.add(new KeptTrial(list, Runtime.getRuntime().maxMemory() / HEAP_SHARE));
        return list;
    }

    @Override
    public void user(String userId, UserRecord user) {
        trials.forEach(trial -> trial.user(userId, user));
    }

    @Override
    public void begin(String articleId, ArticleSummary summary) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        trials.forEach(trial -> trial.begin(articleId, summary));
    }

    @Override
    public void step(Step step) {
        trials.forEach(trial -> trial.step(step));
    }

    @Override
    public void end() {
        trials.forEach(KeptTrial::end);
    }

    @Override
    public void progressed(double share) {
        progress = share;
    }
}

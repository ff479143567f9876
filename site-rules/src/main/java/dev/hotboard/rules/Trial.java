package dev.hotboard.rules;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import dev.hotboard.history.UserRecord;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The list that one ranking of some rules gives for a history, which is held in memory. */
public final class Trial {
    /** Which articles to look at. Each part that is not null narrows it. */
    public record Filter(
            @Nullable String boardId,
            @Nullable String tag,
            @Nullable String writerId) {
        boolean admits(ArticleFacts article) {
            return (boardId == null || boardId.equals(article.core().visibleBoard()))
                    && (tag == null || article.tags().contains(tag))
                    && (writerId == null || writerId.equals(article.writerId()));
        }

        boolean namesOne(Dimension dimension) {
            return (dimension == Dimension.WRITER ? writerId : boardId) != null;
        }
    }

    /**
     * A whole list.
     *
     * @param date null unless the ranking has a calendar window
     * @param asOf the last whole minute; null if the list does not depend on it
     */
    public record Result(
            String ranking,
            @Nullable LocalDate date,
            @Nullable String boardId,
            @Nullable Instant asOf,
            List<ListedArticle> articles) {}

    private static final class Article {
        ArticleFacts facts = ArticleFacts.UNKNOWN;
        final Map<PackedId, Step> steps = new HashMap<>();
    }

    private final SiteRules rules;
    private final Scorer scorer;
    private final Map<String, Article> articles = new HashMap<>();
    private final Map<String, UserRecord> users = new HashMap<>();

    /** @throws InvalidRulesException if the rules have no such ranking */
    public Trial(SiteRules rules, String ranking) {
        this.rules = rules;
        this.scorer = rules.scorer(ranking)
                .orElseThrow(() -> new InvalidRulesException("The rules have no ranking " + Text.quote(ranking)
                        + "; they have " + rules.rankingNames() + "."));
    }

    /** Takes events in any order. Of two with one id, the first holds. */
    public void add(Event event) {
        if (event.type().isModeration()) {
            if (event.type() != EventType.ADMIN_ACTED) {
                users.put(
                        event.articleId(),
                        users.getOrDefault(event.articleId(), UserRecord.UNKNOWN)
                                .with(event));
            }
            return;
        }
        Article article = articles.computeIfAbsent(event.articleId(), id -> new Article());
        Step step = Step.of(event);
        if (article.steps.putIfAbsent(step.id(), step) == null && step.signal() == null) {
            article.facts = article.facts.with(event);
        }
    }

    /** Lists the articles that were created by then, as all events describe them, with the signals that count by then. */
    public Result at(Instant now, Filter filter) {
        TrialList list = emptyList(now, filter);
        users.forEach(list::user);
        articles.forEach((id, article) -> list.begin(id, article.facts, null).ifPresent(count -> {
            article.steps.values().forEach(count::add);
            count.finish();
        }));
        return list.result();
    }

    /** A list for a history that is already grouped by article, and need not be held. */
    public TrialList emptyList(Instant now, Filter filter) {
        return new TrialList(rules, scorer, now, filter);
    }
}

package dev.hotboard.rules;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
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
        private boolean admits(ArticleFacts article) {
            return (boardId == null || boardId.equals(article.visibleBoard()))
                    && (tag == null || article.tags().contains(tag))
                    && (writerId == null || writerId.equals(article.writerId()));
        }

        private boolean namesOne(Dimension dimension) {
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

        @Nullable
        OpeningBalance opening;

        final Map<PackedId, Step> steps = new HashMap<>();
    }

    private final SiteRules rules;
    private final Scorer scorer;
    private final Map<String, Article> articles = new HashMap<>();

    /** @throws InvalidRulesException if the rules have no such ranking */
    public Trial(SiteRules rules, String ranking) {
        this.rules = rules;
        this.scorer = rules.scorer(ranking)
                .orElseThrow(() -> new InvalidRulesException("The rules have no ranking " + Text.quote(ranking)
                        + "; they have " + rules.rankingNames() + "."));
    }

    /** Takes events in any order. Of two with one id, the first holds. */
    public void add(Event event) {
        Article article = articles.computeIfAbsent(event.articleId(), id -> new Article());
        Step step = Step.of(event);
        if (article.steps.putIfAbsent(step.id(), step) == null && step.signal() == null) {
            article.facts = article.facts.with(event);
        }
    }

    /** Takes what the first release had counted for an article. */
    public void open(String articleId, OpeningBalance balance) {
        articles.computeIfAbsent(articleId, id -> new Article()).opening = balance;
    }

    /** Lists the articles that were created by then, as all events describe them, with the signals that count by then. */
    public Result at(Instant now, Filter filter) {
        CountingTime time = new CountingTime(rules, now, Minutes.of(now));
        LocalDate period = scorer.periodAt(now.toEpochMilli());
        List<ListEntry> candidates = new ArrayList<>();
        articles.forEach((id, article) -> {
            String board = article.facts.visibleBoard();
            if (board != null
                    && rules.ranksBoard(board)
                    && filter.admits(article.facts)
                    && article.facts.createdAt() <= now.toEpochMilli()
                    && scorer.admits(article.facts.createdAt(), period, time.asOf)) {
                ListEntry entry = scorer.entryOf(id, article.facts, count(article, time, now), period, time.asOf);
                if (entry != null && scorer.qualifies(entry, now.toEpochMilli())) {
                    candidates.add(entry);
                }
            }
        });
        RankingRule rule = scorer.rule();
        RankingRule.Variety variety = rule.variety();
        List<ListedArticle> listed = new ArrayList<>();
        for (ListEntry entry :
                rule.order(candidates, variety != null && filter.namesOne(variety.per()) ? variety.per() : null)) {
            ArticleCard card = ArticleCard.of(requireNonNull(articles.get(entry.articleId())).facts);
            listed.add(scorer.describe(listed.size() + 1, entry, card, now));
        }
        return new Result(
                rule.name(),
                rule.isDated() ? rules.settings().dateOf(now) : null,
                filter.boardId(),
                rule.dependsOnMinute() ? Minutes.toInstant(time.asOf) : null,
                listed);
    }

    private SignalCounts count(Article article, CountingTime time, Instant until) {
        StepCounter counter = time.counter(null);
        if (article.opening != null) {
            counter.open(article.opening);
        }
        Map<List<Object>, List<Step>> byUser = new HashMap<>();
        for (Step step : holding(article.steps.values())) {
            if (step.countsAt() <= until.toEpochMilli()) {
                counter.add(step);
                if (step.userId() != null && rules.personalSources().contains(step.signal())) {
                    byUser.computeIfAbsent(List.of(step.signal(), step.userId()), first -> new ArrayList<>())
                            .add(step);
                }
            }
        }
        for (List<Step> steps : byUser.values()) {
            Step first = steps.get(0);
            boolean isWriter = String.valueOf(first.userId()).equals(article.facts.writerId());
            counter.addUser(requireNonNull(first.signal()), steps, isWriter, 1);
        }
        return counter.counts();
    }

    /** Without the settings that a later one has replaced. */
    private static List<Step> holding(Collection<Step> steps) {
        List<Step> holding = new ArrayList<>();
        Map<List<String>, Step> settings = new HashMap<>();
        for (Step step : steps) {
            if (step.key() != null) {
                settings.merge(
                        List.of(requireNonNull(step.signal()), step.key()),
                        step,
                        (one, other) -> one.replaces(other) ? one : other);
            } else if (step.signal() != null) {
                holding.add(step);
            }
        }
        holding.addAll(settings.values());
        return holding;
    }
}

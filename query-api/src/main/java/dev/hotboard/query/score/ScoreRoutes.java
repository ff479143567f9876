package dev.hotboard.query.score;

import dev.hotboard.events.Text;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.query.list.Dates;
import dev.hotboard.query.list.Lists;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import redis.clients.jedis.UnifiedJedis;

/**
 * {@code GET /api/articles/{id}/score}, for any article that the ranker knows. To the public, one that is hidden, on an
 * unranked board or by an excluded writer does not exist, unless Hotboard's own board shows it anyway.
 */
public final class ScoreRoutes implements Routes {
    private final ArticleReader articles;
    private final ServedRankings rankings;
    private final RankingRules settings;
    private final Clock clock;
    private final Predicate<String> shownByBoard;

    /** For an installation without a board of its own. */
    public ScoreRoutes(UnifiedJedis redis, RankingRules rules, Clock clock) {
        this(redis, rules, clock, id -> false);
    }

    /** @param shownByBoard whether anybody can read the article of that id on the board */
    public ScoreRoutes(UnifiedJedis redis, RankingRules rules, Clock clock, Predicate<String> shownByBoard) {
        this.shownByBoard = shownByBoard;
        this.articles = new ArticleReader(redis, rules);
        this.rankings = new ServedRankings(redis, rules);
        this.settings = rules;
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/articles/{id}/score", this::score, Access.READER, Access.OPTIONAL_ADMIN);
    }

    private void score(Context request) {
        String id = request.pathParam("id");
        Optional<LocalDate> date = Dates.of(request);
        request.json(rankings.withGeneration(generation -> explain(id, date, Caller.isAdmin(request), generation))
                .orElseThrow(Lists::notFilled));
    }

    /** Nothing if Redis does not hold the generation. */
    private Optional<Explanation> explain(
            String id, Optional<LocalDate> date, boolean forAdmin, Generation generation) {
        StoredArticles stored = articles.read(List.of(id));
        if (!stored.areCountedIn(generation)) {
            return Optional.empty();
        }
        SiteRules rules = generation.rules();
        ArticleFacts facts = stored.factsOf(id);
        Description text = facts.core().description();
        boolean isRanked = text == null
                || (rules.ranksBoard(text.boardId())
                        && !settings.unrankedBoards().contains(text.boardId()));
        boolean isWithheld = !forAdmin && (facts.core().hidden() || facts.writerExcluded() || !isRanked);
        if (!stored.has(id) || facts.isGone() || (isWithheld && !shownByBoard.test(id))) {
            throw Params.noSuch("article", id);
        }
        if (facts.core().created() == null || text == null) {
            throw Problem.notFound("Article " + Text.quote(id) + " has events, but no ARTICLE_CREATED yet.");
        }
        Instant now = clock.instant();
        Explainer explainer = new Explainer(
                id,
                facts,
                isRanked,
                stored.countsOf(id, generation),
                rules,
                date.orElse(rules.settings().dateOf(now)),
                now);
        Map<String, Explanation.InRanking> explained = new LinkedHashMap<>();
        // One ranking at a time, because the lists of all could be hundreds, each a thousand deep.
        for (Scorer scorer : rules.scorers()) {
            Optional<List<ServedList>> lists = rankings.lists(generation, explainer.listsOf(scorer));
            if (lists.isEmpty()) {
                return Optional.empty();
            }
            explained.put(scorer.rule().name(), explainer.inRanking(scorer, lists.get()));
        }
        return Optional.of(explainer.explain(explained));
    }
}

package dev.hotboard.query.score;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.StoredList;
import dev.hotboard.projection.StoredTallies;
import dev.hotboard.projection.TallyReader;
import dev.hotboard.query.list.Lists;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.ranking.Stamp;
import dev.hotboard.ranking.Tally;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Clock;
import java.util.List;
import java.util.function.Predicate;
import redis.clients.jedis.UnifiedJedis;

/**
 * {@code GET /api/articles/{id}/score}, for any article that the ranker knows. To the public, one that is hidden or on an
 * unranked board does not exist, unless Hotboard's own board shows it anyway.
 */
public final class ScoreRoutes implements Routes {
    private final TallyReader tallies;
    private final ListReader lists;
    private final RankingRules rules;
    private final Clock clock;
    private final Predicate<String> shownByBoard;

    /** For an installation without a board of its own. */
    public ScoreRoutes(UnifiedJedis redis, RankingRules rules, Clock clock) {
        this(redis, rules, clock, id -> false);
    }

    /** @param shownByBoard whether anybody can read the article of that id on the board */
    public ScoreRoutes(UnifiedJedis redis, RankingRules rules, Clock clock, Predicate<String> shownByBoard) {
        this.shownByBoard = shownByBoard;
        this.tallies = new TallyReader(redis, rules);
        this.lists = new ListReader(redis, rules);
        this.rules = rules;
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get(
                "/api/articles/{id}/score",
                request -> request.json(explain(request.pathParam("id"), Caller.isAdmin(request))),
                Access.READER,
                Access.OPTIONAL_ADMIN);
    }

    private Explanation explain(String id, boolean forAdmin) {
        StoredTallies stored = tallies.read(List.of(id));
        if (!stored.isFilled()) {
            throw Lists.notFilled();
        }
        Tally tally = stored.of(id)
                .filter(known -> !known.facts().deleted())
                .filter(known -> forAdmin || isPublic(known))
                .orElseThrow(() -> Params.noSuch("article", id));
        Stamp created = tally.facts().created();
        Description description = tally.facts().description();
        if (created == null || description == null) {
            throw Problem.notFound("Article " + Text.quote(id) + " has events, but no ARTICLE_CREATED yet.");
        }
        Explainer explainer = new Explainer(tally, created.at(), description, rules, clock.instant());
        List<StoredList> standings = lists.readAll(explainer.lists());
        if (!standings.stream().allMatch(StoredList::isFilled)) {
            throw Lists.notFilled();
        }
        return explainer.explain(standings);
    }

    private boolean isPublic(Tally tally) {
        Description description = tally.facts().description();
        boolean withheld = tally.facts().hidden()
                || (description != null && rules.unrankedBoards().contains(description.boardId()));
        return !withheld || shownByBoard.test(tally.articleId());
    }
}

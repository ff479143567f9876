package dev.hotboard.query.score;

import dev.hotboard.events.Text;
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
import redis.clients.jedis.UnifiedJedis;

/** {@code GET /api/articles/{id}/score}, for any article that the ranker knows. */
public final class ScoreRoutes implements Routes {
    private final TallyReader tallies;
    private final ListReader lists;
    private final RankingRules rules;
    private final Clock clock;

    public ScoreRoutes(UnifiedJedis redis, RankingRules rules, Clock clock) {
        this.tallies = new TallyReader(redis, rules);
        this.lists = new ListReader(redis, rules);
        this.rules = rules;
        this.clock = clock;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/articles/{id}/score", request -> request.json(explain(request.pathParam("id"))));
    }

    private Explanation explain(String id) {
        StoredTallies stored = tallies.read(List.of(id));
        if (!stored.isFilled()) {
            throw Lists.notFilled();
        }
        Tally tally =
                stored.of(id).filter(known -> !known.facts().deleted()).orElseThrow(() -> Params.noSuch("article", id));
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
}

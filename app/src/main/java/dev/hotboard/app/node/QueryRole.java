package dev.hotboard.app.node;

import static dev.hotboard.app.settings.SettingsCatalog.MAX_STREAMS;
import static dev.hotboard.app.settings.SettingsCatalog.MYSQL_URL;
import static dev.hotboard.app.settings.SettingsCatalog.SOURCE;

import dev.hotboard.app.node.Servers.Need;
import dev.hotboard.app.rules.PreviewRoutes;
import dev.hotboard.app.settings.RankingSettings;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.events.AgeLimit;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.kafka.EventPublisher;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.query.article.ReadModel;
import dev.hotboard.query.directory.DirectoryRoutes;
import dev.hotboard.query.feed.FeedRoutes;
import dev.hotboard.query.ingest.IngestRoutes;
import dev.hotboard.query.list.ListCaching;
import dev.hotboard.query.list.ListRoutes;
import dev.hotboard.query.list.Lists;
import dev.hotboard.query.moderation.HideRoutes;
import dev.hotboard.query.moderation.PeopleRoutes;
import dev.hotboard.query.moderation.PushRoutes;
import dev.hotboard.query.rules.RulesRoutes;
import dev.hotboard.query.score.ScoreRoutes;
import dev.hotboard.query.stream.StreamLimits;
import dev.hotboard.query.stream.StreamRoutes;
import dev.hotboard.query.web.WebRoutes;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.webhooks.Webhooks;
import java.net.URI;
import java.util.List;
import java.util.function.Predicate;
import redis.clients.jedis.RedisClient;

/** Serves lists and articles, calls webhooks, and takes in other sites' events. MySQL is optional. */
final class QueryRole {
    private QueryRole() {}

    /** Whether the ranker has an article that is not deleted. */
    static Predicate<String> ranked(Wiring wiring, RedisClient redis) {
        ArticleReader articles = new ArticleReader(redis, RankingSettings.rules(wiring.settings()));
        return id -> {
            StoredArticles stored = articles.read(List.of(id));
            if (!stored.isFilled()) {
                throw Lists.notFilled();
            }
            return stored.factsOf(id).core().description() != null;
        };
    }

    static void start(Wiring wiring) {
        Servers servers = wiring.servers();
        Monitor monitor = wiring.monitor();
        RankingRules rules = RankingSettings.rules(wiring.settings());
        boolean hasSource = wiring.settings().find(SOURCE).isPresent();
        boolean hasMySql = !hasSource && wiring.settings().find(MYSQL_URL).isPresent();
        // An instance that can still serve articles from MySQL must not be taken out of service.
        RedisClient redis = servers.redis(hasMySql ? Need.HELPFUL : Need.VITAL);
        EventPublisher publisher = servers.publisher(Need.HELPFUL);

        Lists lists = wiring.own(new Lists(redis, rules, monitor));
        StreamLimits limits = StreamLimits.upTo(wiring.settings().get(MAX_STREAMS));
        wiring.serveFirst(new ListRoutes(lists));
        wiring.serve(new ListCaching(
                wiring.settings().get(SettingsCatalog.LIST_MAX_AGE),
                wiring.settings().find(SettingsCatalog.READ_TOKEN).isPresent()));
        wiring.serve(wiring.own(new StreamRoutes(lists, limits, monitor)));
        URI publicUrl = wiring.settings().find(SettingsCatalog.PUBLIC_URL).orElse(null);
        wiring.serve(new FeedRoutes(lists, publicUrl, hasMySql));
        wiring.serve(hasSource ? WebRoutes.withoutBoard() : new WebRoutes());
        wiring.serve(new HideRoutes(publisher, redis, rules, monitor.clock()));
        wiring.serve(wiring.own(
                new RulesRoutes(servers.kafka(Need.HELPFUL), redis, rules, lists::servedVersion, publisher)));
        wiring.serve(wiring.own(new PreviewRoutes(wiring.settings(), monitor)));
        Webhooks.Site site = new Webhooks.Site(hasMySql && publicUrl != null ? publicUrl.toString() : null, hasSource);
        wiring.serve(wiring.own(new Webhooks(servers.kafka(Need.HELPFUL), redis, rules, site, monitor)));
        wiring.serve(new DirectoryRoutes(redis, rules));
        wiring.serve(new PushRoutes(publisher, redis, rules));
        PeopleRoutes people = new PeopleRoutes(publisher, redis, monitor.clock());
        wiring.serve(people);
        if (!wiring.runs(Role.USER)) {
            wiring.serve(people.erasure());
        }
        if (!wiring.runs(Role.ARTICLE)) {
            wiring.serve(people.deletion(ranked(wiring, redis)));
        }
        wiring.serve(
                new IngestRoutes(publisher, AgeLimit.history(RankingSettings.historyDays(wiring.settings())), monitor));
        if (hasMySql) {
            ReadModel board =
                    wiring.own(new ReadModel(servers.mysql(Need.HELPFUL), redis, servers.kafka(Need.HELPFUL), monitor));
            wiring.serve(board);
            wiring.serve(new ScoreRoutes(redis, rules, monitor.clock(), board::shows));
        } else {
            wiring.serve(ReadModel.absent());
            wiring.serve(new ScoreRoutes(redis, rules, monitor.clock()));
        }
    }
}

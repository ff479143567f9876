package dev.hotboard.query.list;

import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Caller;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.Window;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.http.Header;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The routes that answer with the rankings, or with a list as JSON. */
public record ListRoutes(Lists lists) implements Routes {
    private record RankingJson(String name, String title, String score, boolean dated, List<String> by, int size) {
        static RankingJson of(RankingRule rule) {
            List<String> by = rule.by().stream().sorted().map(Dimension::label).toList();
            return new RankingJson(rule.name(), rule.title(), rule.score().toString(), rule.isDated(), by, rule.size());
        }
    }

    /** @param keptFrom the first day of the oldest period that has lists */
    private record PeriodJson(String unit, LocalDate keptFrom) {}

    private record RankingsJson(List<RankingJson> rankings, LocalDate today, Map<String, PeriodJson> periods) {}

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/rankings", this::rankings, Access.READER);
        router.get("/api/rankings/{ranking}", this::ranking, Access.READER);
        router.get("/api/hot-articles/date/{date}", this::hotArticles, Access.READER);
    }

    private void rankings(Context request) {
        SiteRules rules = lists.servedRules();
        Map<String, PeriodJson> periods = new LinkedHashMap<>();
        for (Scorer scorer : rules.scorers()) {
            RankingRule rule = scorer.rule();
            Window.Calendar unit = rule.calendar();
            LocalDate oldest = rule.oldestKeptPeriod(lists.now(), rules.settings());
            if (unit != null && oldest != null) {
                periods.put(rule.name(), new PeriodJson(unit.name().toLowerCase(Locale.ROOT), oldest));
            }
        }
        List<RankingJson> rankings = rules.scorers().stream()
                .map(scorer -> RankingJson.of(scorer.rule()))
                .toList();
        request.header(Header.CACHE_CONTROL, "no-cache")
                .json(new RankingsJson(rankings, rules.settings().dateOf(lists.now()), periods));
    }

    private void ranking(Context request) {
        RankingQuery query = RankingQuery.besideCursor(request);
        Optional<String> cursor = Params.optional(request, "cursor");
        if (cursor.isPresent() && Params.optional(request, "page").isPresent()) {
            throw Problem.badRequest("Give cursor or page, not both.");
        }
        String client = Caller.address(request);
        lists.inTurn(
                request,
                query,
                () -> cursor.map(text -> lists.after(query, text)).orElseGet(() -> lists.get(query, client)),
                list -> answer(request, list, list.json()));
    }

    private void hotArticles(Context request) {
        LocalDate date = Dates.compact(request.pathParam("date"));
        RenderedList list = lists.get(new RankingQuery("daily", date, ListFilter.of(Scope.SITE), null, 1));
        answer(request, list, list.bareJson());
    }

    /** Writes to the response itself, since Javalin's result is copied through a new buffer for each request. */
    private static void answer(Context request, RenderedList list, InputStream json) {
        if (Revalidation.needsBody(request, list)) {
            try {
                json.transferTo(
                        request.contentType(ContentType.APPLICATION_JSON).res().getOutputStream());
            } catch (IOException dropped) {
                throw new UncheckedIOException(dropped);
            }
        }
    }
}

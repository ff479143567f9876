package dev.hotboard.query.list;

import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.ranking.Ranking;
import io.javalin.http.ContentType;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;

/** The routes that answer with a list as JSON. */
public record ListRoutes(Lists lists) implements Routes {
    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/rankings/{ranking}", this::ranking, Access.READER);
        router.get("/api/hot-articles/date/{date}", this::hotArticles, Access.READER);
    }

    private void ranking(Context request) {
        RenderedList list = lists.get(lists.queryOf(request));
        if (Revalidation.needsBody(request, list)) {
            request.contentType(ContentType.APPLICATION_JSON).result(list.json());
        }
    }

    private void hotArticles(Context request) {
        LocalDate date = ListQuery.parseDate(request.pathParam("date"), DateTimeFormatter.BASIC_ISO_DATE, "yyyyMMdd");
        RenderedList list = lists.get(new ListQuery(Ranking.DAILY, date, null, lists.topSize()));
        if (Revalidation.needsBody(request, list)) {
            request.contentType(ContentType.APPLICATION_JSON).result(list.bareJson());
        }
    }
}

package dev.hotboard.query.list;

import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.projection.ListRequest;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.RankingRule;
import dev.hotboard.rules.Scorer;
import dev.hotboard.rules.SiteRules;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a client asks of a ranking. Whether it can be answered depends on the rules that are served.
 *
 * @param date null for whichever day is today, and for a ranking with no dates
 * @param limit null for the top size
 * @param page from 1
 */
public record RankingQuery(
        String ranking,
        @Nullable LocalDate date,
        ListFilter filter,
        @Nullable Integer limit,
        int page) {
    private static final Pattern POSITIVE = Pattern.compile("0*[1-9][0-9]*");

    /** Far past the end of any list. */
    private static final int LAST_PAGE = 1_000_000;

    /** The query in a request to a route that has a {@code ranking} in its path, and takes no cursor. */
    public static RankingQuery of(Context request) {
        if (Params.optional(request, "cursor").isPresent()) {
            throw Problem.badRequest("cursor does not apply here, because this route shows the live order; use page.");
        }
        return besideCursor(request);
    }

    static RankingQuery besideCursor(Context request) {
        if (Params.optional(request, "offset").isPresent()) {
            throw Problem.badRequest("offset is not supported; use cursor or page.");
        }
        return new RankingQuery(
                request.pathParam("ranking"),
                Dates.of(request).orElse(null),
                ListFilter.of(request),
                capped(request, "limit", Params.MAX_PAGE_SIZE).orElse(null),
                capped(request, "page", LAST_PAGE).orElse(1));
    }

    /** Why the rules cannot answer it, if they cannot. */
    Optional<Problem> refusalUnder(SiteRules rules) {
        RankingRule rule = rules.scorer(ranking).map(Scorer::rule).orElse(null);
        if (rule == null) {
            return Optional.of(Problem.notFound(rules.noSuchRanking(ranking)));
        }
        if (date != null && !rule.isDated()) {
            return Optional.of(
                    Problem.badRequest("date does not apply to " + ranking + ", which is always as of now."));
        }
        Dimension by = filter.by();
        return by == null || rule.by().contains(by)
                ? Optional.empty()
                : Optional.of(Problem.badRequest(filter.nameOf(by) + " does not apply to " + ranking
                        + ", whose option by lacks " + by.label() + "."));
    }

    /** The same query with the date filled in, if the ranking has dates. The rules must not refuse it. */
    RankingQuery on(SiteRules rules, Instant now) {
        return date == null && ruleIn(rules).isDated() ? on(rules.settings().dateOf(now)) : this;
    }

    RankingQuery on(@Nullable LocalDate day) {
        return new RankingQuery(ranking, day, filter, limit, page);
    }

    /** The list that answers a query whose date is filled in. */
    ListRequest listIn(SiteRules rules) {
        return new ListRequest(ranking, date == null ? null : ruleIn(rules).periodOf(date), filter.scopes());
    }

    int pageSize(SiteRules rules) {
        return Math.min(
                limit == null ? rules.settings().topSize() : limit,
                ruleIn(rules).size());
    }

    private RankingRule ruleIn(SiteRules rules) {
        return rules.scorer(ranking).orElseThrow().rule();
    }

    private static Optional<Integer> capped(Context request, String name, int cap) {
        return Params.optional(request, name).map(text -> {
            if (!POSITIVE.matcher(text).matches()) {
                throw Problem.badRequest(name + " must be a positive integer, not " + Text.quote(text) + ".");
            }
            return (int) Math.min(Double.parseDouble(text), cap);
        });
    }
}

package dev.hotboard.query.list;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.projection.StoredList;
import dev.hotboard.ranking.ListId;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import redis.clients.jedis.RedisClient;

/** Answers queries for lists with at most one round trip to Redis, and renders each version of a dated list once. */
public final class Lists implements AutoCloseable {
    private static final Duration REUSE = Duration.ofMillis(250);
    private static final int MAX_RENDERED_BYTES = 8 << 20;
    private static final int BYTES_AROUND_A_LIST = 512;

    private record Versioned(long version, RenderedList list) {}

    private final RankingRules rules;
    private final Clock clock;
    private final ListReader reader;
    private final ServedRankings rankings;
    private final ListReadCache recent;
    private final ListChanges subscription;
    private final List<ListChanges.Listener> listeners = new CopyOnWriteArrayList<>();
    private final Cache<ListQuery, Versioned> rendered = Caffeine.newBuilder()
            .maximumWeight(MAX_RENDERED_BYTES)
            .weigher((ListQuery query, Versioned known) ->
                    BYTES_AROUND_A_LIST + known.list().size())
            .executor(Runnable::run)
            .build();

    public Lists(RedisClient redis, RankingRules rules, Monitor monitor) {
        this.rules = rules;
        this.clock = monitor.clock();
        this.rankings = new ServedRankings(redis, rules);
        this.reader = new ListReader(redis, rules);
        this.recent = new ListReadCache(reader, REUSE, monitor.meters().counter("hotboard.lists.redis.reads"));
        listeners.add(recent);
        this.subscription = ListChanges.subscribe(redis, new ListChanges.Listener() {
            @Override
            public void changed(ListId list) {
                listeners.forEach(listener -> listener.changed(list));
            }

            @Override
            public void anyChanged() {
                listeners.forEach(ListChanges.Listener::anyChanged);
            }
        });
    }

    /** The refusal while Redis is new or wiped, when an empty answer would be a wrong one. */
    public static Problem notFilled() {
        return Problem.unavailable("The lists are not in Redis yet. A running ranker fills it; try again shortly.");
    }

    /** The listener hears of a change after {@link #get} has stopped answering from before it. */
    public void listen(ListChanges.Listener listener) {
        listeners.add(listener);
    }

    /** The query in a request to a route with a {@code ranking} in its path. */
    public ListQuery queryOf(Context request) {
        return ListQuery.of(request, rules.topSize());
    }

    /** The version of the rules by which every later request is answered; 0 while there are no lists. */
    public long servedVersion() {
        long version = rankings.generation().map(Generation::version).orElse(Generation.RELEASED);
        recent.anyChanged();
        return version;
    }

    public LocalDate today() {
        return rules.dateOf(clock.instant());
    }

    public RenderedList get(ListQuery query) {
        ListQuery dated = query.on(today());
        VersionedList reading = recent.read(dated.list());
        if (!reading.stored().isFilled()) {
            throw notFilled();
        }
        return render(dated, reading);
    }

    /** Answers queries whose dates are filled in, from one new round trip. Answers none while Redis is not filled. */
    public Map<ListQuery, RenderedList> getAll(List<ListQuery> queries) {
        List<StoredList> stored =
                reader.readAll(queries.stream().map(ListQuery::list).toList());
        Map<ListQuery, RenderedList> answers = new HashMap<>();
        for (int i = 0; i < queries.size(); i++) {
            if (stored.get(i).isFilled()) {
                answers.put(queries.get(i), render(queries.get(i), VersionedList.of(stored.get(i))));
            }
        }
        return answers;
    }

    int topSize() {
        return rules.topSize();
    }

    private RenderedList render(ListQuery query, VersionedList reading) {
        Instant now = clock.instant();
        StoredList stored = reading.stored();
        if (!query.ranking().isDated() || rules.isExpired(stored.id(), now)) {
            return new RenderedList(query, stored.entries(now), now);
        }
        Versioned known = rendered.getIfPresent(query);
        if (known == null || known.version() != reading.version()) {
            known = new Versioned(reading.version(), new RenderedList(query, stored.entries(now), now));
            rendered.put(query, known);
        }
        return known.list();
    }

    @Override
    public void close() {
        subscription.close();
    }
}

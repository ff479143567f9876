package dev.hotboard.query.list;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Ticker;
import dev.hotboard.lists.ListKey;
import dev.hotboard.plumbing.health.Monitor;
import dev.hotboard.plumbing.http.ConcurrencyLimit;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.ListChanges;
import dev.hotboard.projection.ServedList;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.Generation;
import dev.hotboard.rules.SiteRules;
import io.javalin.http.Context;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.RedisClient;

/** Answers queries for lists, each from one generation of the rules. A page that has not changed needs no round trip. */
public final class Lists implements AutoCloseable {
    private static final Duration REUSE = Duration.ofMillis(250);

    /** A query for more boards than this can hold megabytes while it is read, so such queries take turns. */
    private static final int FEW_BOARDS = 10;

    private static final int WIDE_READS_AT_ONCE = 4;

    /** Stands for a client where many share an answer. */
    private static final String STREAMS = "streams";

    private final RankingRules settings;
    private final Clock clock;
    private final ServedRankings rankings;
    private final ListReadCache recent;
    private final SnapshotStore snapshots;
    private final PageRenderer pages;
    private final CursorWalk walk;
    private final ListChanges subscription;
    private final List<ListChanges.Observer> listeners = new CopyOnWriteArrayList<>();
    private final ConcurrencyLimit wideReads = new ConcurrencyLimit(
            WIDE_READS_AT_ONCE, "Too many lists of many boards are being read. Try again shortly.");

    /** @param rules this instance's settings; the served rules bring their own */
    public Lists(RedisClient redis, RankingRules rules, Monitor monitor) {
        this.settings = rules;
        this.clock = monitor.clock();
        this.rankings = new ServedRankings(redis, rules);
        this.recent = new ListReadCache(rankings, REUSE, monitor.meters().counter("hotboard.lists.redis.reads"));
        this.snapshots = new SnapshotStore(redis, SnapshotStore.BYTES_PER_MINUTE);
        SnapshotLeases leases = new SnapshotLeases(
                snapshots, monitor.meters().counter("hotboard.lists.live.cursors"), Ticker.systemTicker());
        this.pages = new PageRenderer(rankings, leases);
        this.walk = new CursorWalk(rankings, new ArticleReader(redis, rules), rules);
        listeners.add(recent);
        this.subscription = ListChanges.subscribe(redis, new ListChanges.Observer() {
            @Override
            public void changed(ListKey list) {
                listeners.forEach(listener -> listener.changed(list));
            }

            @Override
            public void anyChanged() {
                leases.forget();
                listeners.forEach(ListChanges.Observer::anyChanged);
            }
        });
    }

    /** The refusal while Redis is new or wiped, when an empty answer would be a wrong one. */
    public static Problem notFilled() {
        return ServedRankings.notFilled();
    }

    /** The listener hears of a change after this has stopped reading from before it. */
    public void listen(ListChanges.Observer listener) {
        listeners.add(listener);
    }

    @SuppressWarnings("deprecation")
    public void listen(ListChanges.Listener listener) {
        listeners.add(ListChanges.observerFor(listener));
    }

    /** The version of the rules by which every later request is answered; 0 while there are no lists. */
    public long servedVersion() {
        long version = rankings.generation().map(Generation::version).orElse(Generation.RELEASED);
        recent.anyChanged();
        return version;
    }

    /** A page with no cursor, for an answer that has no place for one. */
    public RenderedList get(RankingQuery query) {
        return page(query, null);
    }

    /** A page with the cursor to the next. The client, an address, is charged for what that stores. */
    public RenderedList get(RankingQuery query, String client) {
        return page(query, client);
    }

    /** Reads at once, or in turn if the query is for many boards. Call it last in a route. */
    public void inTurn(
            Context request, RankingQuery query, Supplier<RenderedList> read, Consumer<RenderedList> answer) {
        if (query.filter().scopes().size() > FEW_BOARDS) {
            wideReads.take(request, read, answer);
        } else {
            answer.accept(read.get());
        }
    }

    /** Reads the lists in one new round trip, and sends each page to those who lack it. Sends none while Redis is not filled. */
    public void deliver(Map<RankingQuery, ? extends Audience> audiences) {
        rankings.withGeneration(generation -> {
            SiteRules rules = generation.rules();
            Instant now = clock.instant();
            Map<Boolean, List<RankingQuery>> byRefusal = audiences.keySet().stream()
                    .collect(Collectors.partitioningBy(
                            query -> query.refusalUnder(rules).isPresent()));
            List<RankingQuery> asked = requireNonNull(byRefusal.get(false));
            Optional<List<ServedList>> read = rankings.lists(
                    generation,
                    asked.stream()
                            .map(query -> query.on(rules, now).listIn(rules))
                            .toList());
            read.ifPresent(lists -> {
                requireNonNull(byRefusal.get(true))
                        .forEach(query -> requireNonNull(audiences.get(query)).end());
                for (int i = 0; i < asked.size(); i++) {
                    send(
                            asked.get(i).on(rules, now),
                            recent.decode(lists.get(i)),
                            requireNonNull(audiences.get(asked.get(i))),
                            now);
                }
            });
            return read;
        });
    }

    public LocalDate today() {
        return rankings.withGeneration(Optional::of)
                .map(generation -> generation.rules().settings())
                .orElse(settings)
                .dateOf(clock.instant());
    }

    /** @deprecated Use {@link RankingQuery#of}. */
    @Deprecated
    public ListQuery queryOf(Context request) {
        return ListQuery.of(RankingQuery.of(request), settings.topSize());
    }

    /** @deprecated Use {@link #get(RankingQuery)}. */
    @Deprecated
    public RenderedList get(ListQuery query) {
        return get(query.general());
    }

    /**
     * Answers from new reads, and none while Redis is not filled.
     *
     * @deprecated Use {@link #deliver}.
     */
    @Deprecated
    public Map<ListQuery, RenderedList> getAll(List<ListQuery> queries) {
        recent.anyChanged();
        return rankings.generation().isEmpty()
                ? Map.of()
                : queries.stream().distinct().collect(Collectors.toMap(query -> query, this::get));
    }

    Instant now() {
        return clock.instant();
    }

    SiteRules servedRules() {
        return rankings.generation().orElseThrow(Lists::notFilled).rules();
    }

    /** The page at a cursor. */
    RenderedList after(RankingQuery asked, String cursorText) {
        Cursor cursor = Cursor.parse(cursorText, asked);
        RankingQuery query = asked.on(cursor.date());
        SiteRules served = servedRules();
        String snapshot = cursor.snapshot();
        ListOrder order = snapshot == null
                ? withOrder(query, clock.instant(), (dated, live) -> live)
                : snapshots
                        .read(snapshot)
                        .orElseThrow(
                                () -> new Problem(410, "The cursor has expired. Start again from the first page."));
        if (!order.scorer().rule().name().equals(query.ranking())) {
            throw Cursor.foreign();
        }
        return walk.page(query, cursor, order, served, clock.instant());
    }

    private RenderedList page(RankingQuery query, @Nullable String client) {
        Instant now = clock.instant();
        return withOrder(query, now, (dated, order) -> pages.render(dated, order, client, now));
    }

    private <T> T withOrder(RankingQuery query, Instant now, BiFunction<RankingQuery, ListOrder, T> use) {
        return rankings.<T>withGeneration(generation -> {
                    SiteRules rules = generation.rules();
                    Optional<Problem> refusal = query.refusalUnder(rules);
                    if (refusal.isEmpty()) {
                        RankingQuery dated = query.on(rules, now);
                        return recent.read(generation, dated.listIn(rules)).map(order -> use.apply(dated, order));
                    }
                    // The rules that refuse it may have been replaced since the last read.
                    if (rankings.lists(generation, List.of()).isPresent()) {
                        throw refusal.get();
                    }
                    return Optional.empty();
                })
                .orElseThrow(Lists::notFilled);
    }

    /** Only a page that is sent needs a snapshot. */
    private void send(RankingQuery query, ListOrder order, Audience audience, Instant now) {
        if (audience.lacks(pages.render(query, order, null, now).tag())) {
            audience.send(pages.render(query, order, STREAMS, now));
        }
    }

    @Override
    public void close() {
        subscription.close();
    }
}

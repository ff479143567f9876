package dev.hotboard.app.audit;

import static java.util.Objects.requireNonNull;

import dev.hotboard.app.importer.DiskSort;
import dev.hotboard.events.Payload;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.Step;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import dev.hotboard.rules.CountingTime;
import dev.hotboard.rules.Minutes;
import dev.hotboard.rules.SignalCounts;
import dev.hotboard.rules.SiteRules;
import dev.hotboard.rules.StepCounter;
import dev.hotboard.source.ArticleRows;
import dev.hotboard.source.Claim;
import dev.hotboard.source.Claims;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One pass over a site's tables, which gives what the ranker should know of each article. The rows are sorted by article
 * on disk, since the tables need have no index for that.
 */
final class SourceRecount implements AutoCloseable {
    private static final byte FORMAT = 0;
    private static final PackedId NO_ID = PackedId.of("0");

    /** @param description null if the article has no row */
    record Article(String id, Payload.@Nullable Description description, SignalCounts counts) {}

    private final DiskSort sort = new DiskSort(Path.of(System.getProperty("java.io.tmpdir")));
    private final SiteRules rules;
    private final Instant now;
    private final CountingTime time;
    private long added;
    private long unreadable;
    private Map.@Nullable Entry<byte[], byte[]> ahead;
    private boolean started;

    SourceRecount(SiteRules rules, Instant now) {
        this.rules = rules;
        this.now = now;
        this.time = new CountingTime(rules, now, Minutes.of(now));
    }

    /** The article is among the results even if no row names it. */
    void include(String article) {
        sort.add(keyOf(article, "", ""), Claims.write(List.of()));
    }

    void add(Claim claim, Predicate<String> wanted) {
        if (claim instanceof Claim.Fault) {
            unreadable++;
        } else if (claim instanceof Claim.Article article) {
            add(article.id(), "", "", claim, wanted);
        } else if (claim instanceof Claim.Tag tag) {
            add(tag.article(), "", "", claim, wanted);
        } else if (claim instanceof Claim.Signal signal) {
            add(signal.article(), signal.name(), Objects.toString(signal.user(), ""), claim, wanted);
        }
    }

    private void add(String article, String signal, String user, Claim claim, Predicate<String> wanted) {
        if (claim.time() <= now.toEpochMilli() && wanted.test(article)) {
            sort.add(keyOf(article, signal, user), Claims.write(List.of(claim)));
        }
    }

    /** An article's own rows come first, and then its signals, with each user's together. */
    private byte[] keyOf(String article, String signal, String user) {
        return new BytesOut(FORMAT, 64)
                .text(article)
                .text(signal)
                .text(user)
                .number(added++)
                .toArray();
    }

    long unreadable() {
        return unreadable;
    }

    /** The next articles; none at the end. */
    List<Article> next(int limit) {
        if (!started) {
            started = true;
            ahead = sort.next();
        }
        List<Article> articles = new ArrayList<>();
        while (ahead != null && articles.size() < limit) {
            articles.add(count(articleOf(ahead)));
        }
        return articles;
    }

    private Article count(String id) {
        ArticleRows rows = new ArticleRows(id);
        StepCounter counter = time.counter(null);
        List<Step> ofUser = new ArrayList<>();
        for (; ahead != null && articleOf(ahead).equals(id); ahead = sort.next()) {
            for (Claim claim : Claims.read(ahead.getValue())) {
                rows.add(claim);
                Payload.Description article = claim instanceof Claim.Signal ? rows.description() : null;
                if (article != null && claim instanceof Claim.Signal signal) {
                    Step step = stepOf(signal, article);
                    counter.add(step);
                    if (!ofUser.isEmpty() && !isOfSameUser(step, ofUser.get(0))) {
                        addUser(ofUser, article, counter);
                    }
                    if (step.userId() != null && rules.personalSources().contains(signal.name())) {
                        ofUser.add(step);
                    }
                }
            }
        }
        if (!ofUser.isEmpty()) {
            addUser(ofUser, requireNonNull(rows.description()), counter);
        }
        return new Article(id, rows.description(), counter.counts());
    }

    private static Step stepOf(Claim.Signal signal, Payload.Description article) {
        long at = signal.time() == Claim.UNDATED
                ? requireNonNull(article.createdAt()).toEpochMilli()
                : signal.time();
        String user = signal.user();
        return new Step(NO_ID, at, at, signal.name(), signal.count(), user == null ? null : PackedId.of(user), null);
    }

    private static boolean isOfSameUser(Step one, Step other) {
        return Objects.equals(one.signal(), other.signal()) && Objects.equals(one.userId(), other.userId());
    }

    private static void addUser(List<Step> steps, Payload.Description article, StepCounter counter) {
        Step first = steps.get(0);
        boolean isWriter = String.valueOf(first.userId()).equals(article.writerId());
        counter.addUser(requireNonNull(first.signal()), steps, isWriter, 1);
        steps.clear();
    }

    private static String articleOf(Map.Entry<byte[], byte[]> entry) {
        return new BytesIn(FORMAT, entry.getKey()).text();
    }

    @Override
    public void close() {
        sort.close();
    }
}

package dev.hotboard.app.audit;

import dev.hotboard.plumbing.sql.Database;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Goes through the board's articles in batches. Most agree at a glance. The others are recounted before and after the pipeline
 * has caught up, which tells a difference from an event that is merely under way. Each look goes by the rules that are
 * served at its time.
 */
final class BoardAudit {
    private static final int BATCH = 500;

    /** Busy articles get further chances to be seen at rest, and lists to follow their tallies. */
    private static final int LOOKS = 3;

    private final AuditedInstallation site;
    private final Recounts recounts;
    private final CatchUpWait catchUp;
    private final @Nullable Repair repair;
    private final Set<CountKind> uncompared = EnumSet.noneOf(CountKind.class);

    BoardAudit(AuditedInstallation site, Database database, CatchUpWait catchUp, boolean forRepair) {
        this.site = site;
        this.recounts = new Recounts(database);
        this.catchUp = catchUp;
        this.repair = forRepair ? new Repair(site, database) : null;
    }

    /** A row leaves the outbox only once Kafka has it. */
    static CatchUpWait.Sender relayOf(Database database) {
        return waiting -> {
            long last = database.run(sql -> sql.select("SELECT COALESCE(MAX(id), 0) FROM outbox")
                    .mapTo(long.class)
                    .one());
            waiting.await(
                    "no relay has emptied the outbox",
                    () -> database.run(
                            sql -> sql.select("SELECT 1 WHERE NOT EXISTS (SELECT 1 FROM outbox WHERE id <= ?)", last)
                                    .mapTo(int.class)
                                    .findOne()));
        };
    }

    /** Reports each article that differs or stayed busy, mends it if asked to, and returns the number of all articles. */
    long checkArticles(AuditReport report) throws InterruptedException {
        List<Recount> suspects = new ArrayList<>();
        long articles = 0;
        List<Recount> batch = recounts.after(0, BATCH);
        while (!batch.isEmpty()) {
            articles += batch.size();
            suspects.addAll(recountsOf(unsettled(batch, catchUp.tallies(ids(batch)), false)));
            batch = recounts.after(batch.get(batch.size() - 1).id(), BATCH);
            if (suspects.size() >= BATCH || batch.isEmpty()) {
                confirm(suspects).forEach(verdict -> settle(verdict, report));
                suspects.clear();
            }
        }
        uncompared.forEach(kind ->
                report.remark("The rules redefine " + kind.label() + ", so these were not compared with MySQL."));
        return articles;
    }

    private void settle(Verdict verdict, AuditReport report) {
        if (verdict.busy()) {
            report.addBusy();
        }
        for (Difference difference : verdict.differences()) {
            report.add("article " + verdict.recount().id() + " ", difference);
            if (repair != null) {
                repair.apply(difference.remedy(), verdict);
            }
        }
    }

    private List<Verdict> confirm(List<Recount> suspects) throws InterruptedException {
        List<Verdict> verdicts = List.of();
        List<Recount> before = suspects;
        for (int look = 0; look < LOOKS && !before.isEmpty(); look++) {
            before = recounts.again(before);
            if (repair != null && look == LOOKS - 1) {
                catchUp.recopy(ids(before));
            }
            verdicts = unsettled(before, catchUp.talliesWhenCaughtUp(ids(before)), true);
            before = recountsOf(verdicts);
        }
        // The markers do not pass through the lists, so only an article that rested all along is held against them.
        Set<Recount> rested = Set.copyOf(suspects);
        return verdicts.stream()
                .map(verdict -> rested.contains(verdict.recount()) ? verdict : verdict.withoutLists())
                .toList();
    }

    private List<Verdict> unsettled(List<Recount> before, Snapshot tallies, boolean recountAfter) {
        Stream.of(CountKind.values())
                .filter(kind -> !kind.isPlainIn(tallies.generation().rules()))
                .forEach(uncompared::add);
        ListCheck lists = new ListCheck(site, tallies.generation());
        Map<Long, Verdict> looks = new HashMap<>();
        for (Recount recount : before) {
            ServedArticle served = tallies.of(recount.articleId());
            Recount.ArticleRow row = recount.row();
            Optional<List<Difference>> found =
                    lists.compare(new ListCheck.Placing(row.boardId(), row.writerId(), row.createdAt()), served);
            looks.put(recount.id(), new Verdict(recount, served, found.isEmpty(), found.orElse(List.of())));
        }
        // Only now, so that the two recounts enclose every read of Redis.
        List<Verdict> verdicts = new ArrayList<>();
        for (Recount after : recountAfter ? recounts.again(before) : before) {
            Verdict look = looks.get(after.id());
            if (look != null) {
                verdicts.add(judge(look, after));
            }
        }
        return verdicts.stream().filter(verdict -> !verdict.isSettled()).toList();
    }

    private static Verdict judge(Verdict look, Recount after) {
        boolean busy = look.busy() || !after.equals(look.recount());
        List<Difference> differences = TallyCheck.compare(look.recount(), look.served(), after);
        return new Verdict(
                after, look.served(), busy, differences.isEmpty() && !busy ? look.differences() : differences);
    }

    private static List<Recount> recountsOf(List<Verdict> verdicts) {
        return verdicts.stream().map(Verdict::recount).toList();
    }

    private static List<String> ids(List<Recount> articles) {
        return articles.stream().map(Recount::articleId).toList();
    }
}

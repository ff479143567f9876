package dev.hotboard.app.audit;

import dev.hotboard.projection.ListReader;
import dev.hotboard.projection.StoredTallies;
import dev.hotboard.projection.TallyReader;
import dev.hotboard.ranking.Tally;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Goes through the articles in batches. Most agree at a glance. The others are recounted before and after the pipeline
 * has caught up, which tells a difference from an event that is merely under way.
 */
final class Audit {
    private static final int BATCH = 500;

    /** Busy articles get further chances to be seen at rest, and lists to follow their tallies. */
    private static final int LOOKS = 3;

    private final AuditedInstallation site;
    private final Recounts recounts;
    private final CatchUpWait catchUp;
    private final boolean forRepair;

    Audit(AuditedInstallation site, Duration patience, boolean forRepair) {
        this.forRepair = forRepair;
        this.site = site;
        this.recounts = new Recounts(site.database());
        this.catchUp = new CatchUpWait(site, patience);
    }

    /** Hands over each article that differs or stayed busy, and returns the number of all articles. */
    long checkArticles(Consumer<Verdict> unsettled) throws InterruptedException {
        TallyReader tallies = new TallyReader(site.redis(), site.rules());
        List<Recount> suspects = new ArrayList<>();
        long articles = 0;
        List<Recount> batch = recounts.after(0, BATCH);
        while (!batch.isEmpty()) {
            articles += batch.size();
            suspects.addAll(recountsOf(unsettled(batch, tallies.read(ids(batch)), false)));
            batch = recounts.after(batch.get(batch.size() - 1).id(), BATCH);
            if (suspects.size() >= BATCH || batch.isEmpty()) {
                confirm(suspects).forEach(unsettled);
                suspects.clear();
            }
        }
        return articles;
    }

    List<Difference> checkPublicLists() throws InterruptedException {
        PublicListCheck check = new PublicListCheck(site.redis(), site.rules());
        List<Difference> lasting = new ArrayList<>(check.compare(site.clock().instant()));
        for (int look = 1; look < LOOKS && !lasting.isEmpty(); look++) {
            catchUp();
            lasting.retainAll(check.compare(site.clock().instant()));
        }
        return lasting;
    }

    void catchUp() throws InterruptedException {
        catchUp.talliesWhenCaughtUp(List.of());
    }

    private List<Verdict> confirm(List<Recount> suspects) throws InterruptedException {
        List<Verdict> verdicts = List.of();
        List<Recount> before = suspects;
        for (int look = 0; look < LOOKS && !before.isEmpty(); look++) {
            before = recounts.again(before);
            if (forRepair && look == LOOKS - 1) {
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

    private List<Verdict> unsettled(List<Recount> before, StoredTallies tallies, boolean recountAfter) {
        ListCheck lists = new ListCheck(
                new ListReader(site.redis(), site.rules()),
                site.rules(),
                site.clock().instant());
        Map<Long, Verdict> looks = new HashMap<>();
        for (Recount recount : before) {
            Tally tally = tallies.of(recount.articleId()).orElseGet(() -> new Tally(recount.articleId(), site.rules()));
            looks.put(recount.id(), new Verdict(recount, tally, false, lists.compare(recount.row(), tally)));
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
        boolean busy = !after.equals(look.recount());
        List<Difference> differences = TallyCheck.compare(look.recount(), look.tally(), after);
        return new Verdict(
                after, look.tally(), busy, differences.isEmpty() && !busy ? look.differences() : differences);
    }

    private static List<Recount> recountsOf(List<Verdict> verdicts) {
        return verdicts.stream().map(Verdict::recount).toList();
    }

    private static List<String> ids(List<Recount> articles) {
        return articles.stream().map(Recount::articleId).toList();
    }
}

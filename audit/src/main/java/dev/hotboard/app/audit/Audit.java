package dev.hotboard.app.audit;

import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Goes through the articles in batches. Most agree at a glance. The others are recounted before and after the pipeline
 * has caught up, which tells a difference from an event that is merely under way. Each look goes by the rules that are
 * served at its time.
 */
final class Audit {
    private static final int BATCH = 500;

    /** Busy articles get further chances to be seen at rest, and lists to follow their tallies. */
    private static final int LOOKS = 3;

    private final AuditedInstallation site;
    private final Recounts recounts;
    private final CatchUpWait catchUp;
    private final boolean forRepair;
    private final Set<CountKind> uncompared = EnumSet.noneOf(CountKind.class);

    Audit(AuditedInstallation site, Duration patience, boolean forRepair) {
        this.forRepair = forRepair;
        this.site = site;
        this.recounts = new Recounts(site.database());
        this.catchUp = new CatchUpWait(site, patience);
    }

    /** Hands over each article that differs or stayed busy, and returns the number of all articles. */
    long checkArticles(Consumer<Verdict> unsettled) throws InterruptedException {

        List<Recount> suspects = new ArrayList<>();
        long articles = 0;
        List<Recount> batch = recounts.after(0, BATCH);
        while (!batch.isEmpty()) {
            articles += batch.size();
            suspects.addAll(recountsOf(unsettled(batch, catchUp.tallies(ids(batch)), false)));
            batch = recounts.after(batch.get(batch.size() - 1).id(), BATCH);
            if (suspects.size() >= BATCH || batch.isEmpty()) {
                confirm(suspects).forEach(unsettled);
                suspects.clear();
            }
        }
        return articles;
    }

    /** The counts that were not held against MySQL, because the rules did not count them as it does. */
    Set<CountKind> uncompared() {
        return uncompared;
    }

    List<Difference> checkPublicLists() throws InterruptedException {
        List<Difference> lasting = new ArrayList<>(comparePublicLists());
        for (int look = 1; look < LOOKS && !lasting.isEmpty(); look++) {
            catchUp();
            lasting.retainAll(comparePublicLists());
        }
        return lasting;
    }

    private List<Difference> comparePublicLists() throws InterruptedException {
        return new PublicListCheck(site, catchUp.tallies(List.of()).generation())
                .compare(site.clock().instant());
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

    private List<Verdict> unsettled(List<Recount> before, Snapshot tallies, boolean recountAfter) {
        Stream.of(CountKind.values())
                .filter(kind -> !kind.isPlainIn(tallies.generation().rules()))
                .forEach(uncompared::add);
        ListCheck lists = new ListCheck(site, tallies.generation());
        Map<Long, Verdict> looks = new HashMap<>();
        for (Recount recount : before) {
            ServedArticle served = tallies.of(recount.articleId());
            Optional<List<Difference>> found = lists.compare(recount.row(), served);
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

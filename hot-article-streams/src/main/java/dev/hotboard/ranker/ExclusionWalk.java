package dev.hotboard.ranker;

import dev.hotboard.history.PackedId;
import dev.hotboard.history.UserStatus;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** Brings the articles of a batch's users up to their new statuses, user by user. After a crash it starts the batch over. */
final class ExclusionWalk implements Chore {
    private static final Duration STEP = Duration.ofMillis(50);

    private final PartitionStores stores;
    private final Generations generations;
    private final Deque<PackedId> users = new ArrayDeque<>();
    /** Found but not yet changed. */
    private final Deque<String> articles = new ArrayDeque<>();

    private byte[] from = StoreRow.NO_BYTES;
    private boolean anyErased;
    private long batch;

    ExclusionWalk(PartitionStores stores, Generations generations) {
        this.stores = stores;
        this.generations = generations;
    }

    @Override
    public boolean step(Instant now) {
        UserStatuses statuses = stores.users();
        if (statuses.changing().isEmpty()) {
            return statuses.beginBatch();
        }
        if (batch != statuses.batch()) {
            batch = statuses.batch();
            users.addAll(statuses.changing().keySet());
        }
        if (!articles.isEmpty()) {
            change(now);
        } else if (!users.isEmpty()) {
            find(statuses);
        } else {
            statuses.finishBatch();
        }
        return true;
    }

    /** Gathers the articles of several users, since a ring has most of them in common. */
    private void find(UserStatuses statuses) {
        long start = System.nanoTime();
        Set<String> found = new TreeSet<>();
        anyErased = false;
        while (!users.isEmpty()
                && found.size() < 10 * ArticleUpdate.BATCH
                && System.nanoTime() - start < STEP.toNanos()) {
            anyErased |= statuses.changing().get(users.element()) == UserStatus.ERASED;
            UserIndex.Page page = stores.userIndex().articlesOf(users.element(), from);
            found.addAll(page.articleIds());
            from = Objects.requireNonNullElse(page.next(), StoreRow.NO_BYTES);
            if (page.next() == null) {
                users.remove();
            }
        }
        articles.addAll(found);
    }

    private void change(Instant now) {
        new ArticleUpdate(stores, generations, now).applyWhileQuick(articles, article -> {
            article.followBatch();
            if (anyErased) {
                article.dropErased();
            }
        });
    }
}

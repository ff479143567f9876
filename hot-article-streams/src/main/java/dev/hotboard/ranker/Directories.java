package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.lists.Directory;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps a partition's entries of each {@link Directory}. They are rows of the store of tallies, and so reach Redis. */
final class Directories {
    /** The audit hides articles of such ids, which do not exist, to see how far the ranker has come. */
    private static final String AUDIT_MARKER = "hotboard-audit-";

    private final LoggedStore store;
    private final Map<String, Long> boardChanges = new HashMap<>();

    Directories(LoggedStore store) {
        this.store = store;
    }

    /** A board's count waits until {@link #flush}. */
    void follow(String articleId, ArticleFacts before, ArticleFacts after) {
        if (!Objects.equals(before.visibleBoard(), after.visibleBoard())) {
            Optional.ofNullable(before.visibleBoard()).ifPresent(board -> boardChanges.merge(board, -1L, Long::sum));
            Optional.ofNullable(after.visibleBoard()).ifPresent(board -> boardChanges.merge(board, 1L, Long::sum));
        }
        Instant was = hiddenAt(before);
        Instant is = hiddenAt(after);
        if (!Objects.equals(was, is) && !articleId.startsWith(AUDIT_MARKER)) {
            if (was != null) {
                store.write(List.of(StoreRow.deletion(Directory.HIDDEN.key(Directory.latestFirst(was, articleId)))));
            }
            if (is != null) {
                put(Directory.HIDDEN, Directory.latestFirst(is, articleId), "");
            }
        }
    }

    /** A repeat writes the same entry again. */
    void log(Event event, Payload.AdminAction action) {
        put(
                Directory.LOG,
                Directory.latestFirst(event.occurredAt(), event.eventId()),
                action.action() + '\t' + event.articleId());
    }

    void flush() {
        List<String> boards = boardChanges.keySet().stream().sorted().toList();
        List<byte[]> keys = boards.stream().map(Directory.BOARDS::key).toList();
        List<byte @Nullable []> stored = store.table().getAll(keys);
        List<StoreRow> rows = new ArrayList<>();
        for (int i = 0; i < boards.size(); i++) {
            byte[] before = stored.get(i);
            long count = requireNonNull(boardChanges.get(boards.get(i)))
                    + (before == null ? 0 : Long.parseLong(Directory.textIn(before)));
            rows.add(new StoreRow(keys.get(i), count == 0 ? null : Directory.value(Long.toString(count))));
        }
        store.write(rows);
        boardChanges.clear();
    }

    private void put(Directory directory, String name, String text) {
        store.write(List.of(new StoreRow(directory.key(name), Directory.value(text))));
    }

    private static @Nullable Instant hiddenAt(ArticleFacts facts) {
        return facts.core().hidden() ? requireNonNull(facts.core().switched()).at() : null;
    }
}

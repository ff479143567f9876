package dev.hotboard.app.importer;

import dev.hotboard.app.importer.StagedRow.Standing;
import dev.hotboard.events.Event;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The second pass: goes through the sorted rows, numbers identical ones, and finds articles with no creation. */
final class SortedRowPass {
    private final DiskSort sort;
    private final BatchSender sender;
    private final Placeholders placeholders;
    private final ImportReport report;

    SortedRowPass(DiskSort sort, BatchSender sender, Placeholders placeholders, ImportReport report) {
        this.sort = sort;
        this.sender = sender;
        this.placeholders = placeholders;
        this.report = report;
    }

    void run() {
        StagedRow row = next();
        while (row != null) {
            row = walkArticle(row);
        }
        placeholders.flush();
        sender.flush();
    }

    /** Returns the first row of the next article. */
    private @Nullable StagedRow walkArticle(StagedRow start) {
        String articleId = start.event().articleId();
        ArticleOrigin origin = new ArticleOrigin(articleId);
        StagedRow firstTwin = start;
        long occurrence = 0;
        StagedRow row = start;
        for (; row != null && row.event().articleId().equals(articleId); row = next()) {
            if (!row.isTwinOf(firstTwin)) {
                firstTwin = row;
                occurrence = 0;
            }
            occurrence++;
            if (row.standing() == Standing.OWN_ID && occurrence > 1) {
                report.duplicate(row, firstTwin);
                continue;
            }
            Event event = row.event();
            origin.see(event);
            switch (row.standing()) {
                case OWN_ID -> sender.add(event);
                case NO_ID -> sender.add(DerivedIds.numbered(event, row.identity(), occurrence));
                case EXPIRED -> {}
            }
        }
        placeholders.consider(origin);
        return row;
    }

    private @Nullable StagedRow next() {
        Map.Entry<byte[], byte[]> entry = sort.next();
        return entry == null ? null : StagedRow.decode(entry);
    }
}

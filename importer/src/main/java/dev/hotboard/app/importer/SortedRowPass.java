package dev.hotboard.app.importer;

import dev.hotboard.app.importer.StagedRow.Standing;
import dev.hotboard.events.Event;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The second pass: goes through the sorted rows, numbers identical ones, and finds articles with no creation. */
final class SortedRowPass {
    private final DiskSort sort;
    private final BatchSender sender;
    private final Placeholders placeholders;
    private final boolean hasRowIds;
    private final ImportReport report;

    /** @param hasRowIds whether the file's own event ids are those of a table's rows */
    SortedRowPass(
            DiskSort sort, BatchSender sender, Placeholders placeholders, boolean hasRowIds, ImportReport report) {
        this.hasRowIds = hasRowIds;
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
                case OWN_ID -> sender.add(event, hasRowIds);
                case NO_ID -> sender.add(DerivedIds.numbered(event, row.identity(), occurrence), false);
                case TOTAL -> sender.add(event, false);
                case EXPIRED -> {}
            }
        }
        if (!origin.isCreated()) {
            Optional<Event> placeholder = placeholders.of(origin);
            report.article(placeholder.isPresent() ? ImportReport.Uncreated.MADE_UP : ImportReport.Uncreated.LEFT);
            placeholder.ifPresent(creation -> sender.add(creation, false));
        }
        return row;
    }

    private @Nullable StagedRow next() {
        Map.Entry<byte[], byte[]> entry = sort.next();
        return entry == null ? null : StagedRow.decode(entry);
    }
}

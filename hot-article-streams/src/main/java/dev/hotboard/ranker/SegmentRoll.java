package dev.hotboard.ranker;

import dev.hotboard.lists.Directory;
import dev.hotboard.lists.ListRow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/**
 * Deletes a row that nobody has from each store with text, once an hour. Kafka compacts a log's last segment only after a
 * further record has closed it, so on a quiet site an erased title would otherwise stay for ever.
 */
final class SegmentRoll implements Chore {
    private final PartitionStores stores;
    private Instant due = Instant.MIN;

    SegmentRoll(PartitionStores stores) {
        this.stores = stores;
    }

    @Override
    public boolean step(Instant now) {
        if (now.isBefore(due)) {
            return false;
        }
        due = now.plus(Duration.ofHours(1));
        stores.articles().writeOther(StoreRow.deletion(Directory.LOG.key("")));
        stores.lists().store().write(List.of(StoreRow.deletion(ListRow.CARD.key(""))));
        return true;
    }
}

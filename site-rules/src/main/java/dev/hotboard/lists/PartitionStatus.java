package dev.hotboard.lists;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a partition tells readers about itself.
 *
 * @param served the generation that it knows to be served
 * @param generations those that it counts, by version
 */
public record PartitionStatus(long served, Map<Long, Standing> generations) {
    public static final int COUNTED = 100;

    /**
     * How far a generation has come.
     *
     * @param percent how much of the history is counted; {@link #COUNTED} once the lists can be served
     * @param asOf the minute that its lists have reached
     */
    public record Standing(int percent, long asOf) {}

    public static PartitionStatus read(byte[] value) {
        BytesIn in = Formats.reader(value);
        PartitionStatus status = new PartitionStatus(in.number(), new TreeMap<>());
        while (in.hasMore()) {
            status.generations.put(in.number(), new Standing((int) in.number(), in.number()));
        }
        return status;
    }

    public byte[] toBytes() {
        BytesOut out = Formats.writer(32).number(served);
        generations.forEach((version, standing) ->
                out.number(version).number(standing.percent).number(standing.asOf));
        return out.toArray();
    }

    public int percentOf(long version) {
        Standing standing = generations.get(version);
        return standing == null ? 0 : standing.percent;
    }
}

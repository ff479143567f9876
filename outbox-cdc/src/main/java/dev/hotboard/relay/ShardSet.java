package dev.hotboard.relay;

import java.util.List;
import java.util.stream.IntStream;

/** Some of the outbox's shards, which are numbered from 0 to {@code of - 1}. */
record ShardSet(List<Integer> shards, int of) {
    static ShardSet all(int of) {
        return dealt(of, 0, 1);
    }

    /** What the member at that place gets when the shards are dealt round. */
    static ShardSet dealt(int of, int place, int members) {
        return new ShardSet(
                IntStream.range(0, of)
                        .filter(shard -> shard % members == place)
                        .boxed()
                        .toList(),
                of);
    }
}

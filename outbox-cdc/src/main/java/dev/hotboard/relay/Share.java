package dev.hotboard.relay;

import java.util.List;
import java.util.stream.IntStream;

/** Some of the outbox's shards, which are numbered from 0 to {@code of - 1}. */
record Share(List<Integer> shards, int of) {
    static Share all(int of) {
        return dealt(of, 0, 1);
    }

    /** What the member at that place gets when the shards are dealt round. */
    static Share dealt(int of, int place, int members) {
        return new Share(
                IntStream.range(0, of)
                        .filter(shard -> shard % members == place)
                        .boxed()
                        .toList(),
                of);
    }
}

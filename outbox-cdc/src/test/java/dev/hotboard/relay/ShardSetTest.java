package dev.hotboard.relay;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardSetTest {
    @ParameterizedTest
    @CsvSource({"4, 1", "4, 3", "4, 6", "1, 2", "256, 7"})
    void eachShardGoesToOneMemberAndSharesDifferByAtMostOne(int shards, int members) {
        List<List<Integer>> shares = IntStream.range(0, members)
                .mapToObj(place -> ShardSet.dealt(shards, place, members).shards())
                .toList();

        assertThat(shares.stream().flatMap(List::stream).sorted())
                .isEqualTo(IntStream.range(0, shards).boxed().toList());
        assertThat(shares)
                .allSatisfy(share -> assertThat(share).hasSizeBetween(shards / members, shards / members + 1));
    }
}

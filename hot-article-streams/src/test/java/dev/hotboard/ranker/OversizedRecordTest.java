package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.EventJson;
import dev.hotboard.plumbing.kafka.DeadLetter;
import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import org.apache.kafka.streams.KeyValue;
import org.junit.jupiter.api.Test;

class OversizedRecordTest {
    @Test
    void aRecordThatOnlyCompressionGotOntoTheTopicIsCutToFitADeadLetter() {
        try (DrivenRanker ranker = new DrivenRanker(RankingRules.DEFAULT, Instant.parse("2026-03-03T12:00:00Z"))) {
            byte[] huge = new byte[DeadLetter.MAX_BYTES + 1];

            KeyValue<byte[], byte[]> letter = ranker.deadLetterOf(huge, huge);

            assertThat(letter.key.length + letter.value.length).isLessThan(DeadLetter.MAX_BYTES - 100_000);
            assertThat(letter.value.length)
                    .as("still no event if it is retried")
                    .isGreaterThan(EventJson.MAX_BYTES);
        }
    }
}

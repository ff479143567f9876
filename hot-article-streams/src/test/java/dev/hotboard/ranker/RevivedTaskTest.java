package dev.hotboard.ranker;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.RankingRules;
import java.time.Instant;
import org.apache.kafka.streams.processor.api.MockProcessorContext;
import org.junit.jupiter.api.Test;

class RevivedTaskTest {
    @Test
    void aProcessorThatIsClosedAndInitialisedAgainRunsNothingOfItsFormerState() {
        try (DrivenRanker host = new DrivenRanker(RankingRules.DEFAULT, Instant.parse("2026-03-03T12:00:00Z"))) {
            MockProcessorContext<byte[], byte[]> context = new MockProcessorContext<>();
            host.topology.loggedStores().forEach(name -> context.addStateStore(host.store(name)));
            context.setCurrentSystemTimeMs(0);
            EventProcessor processor = new EventProcessor(host.topology);
            processor.init(context);

            processor.close();
            processor.init(context);

            assertThat(context.scheduledPunctuators())
                    .extracting(MockProcessorContext.CapturedPunctuator::cancelled)
                    .containsExactly(true, false);
        }
    }
}

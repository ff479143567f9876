package dev.hotboard.app.demo;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FavouritesIT {
    @Test
    void reachesAllOfADaysFirstArticlesThoughNoneIsListed(@TempDir Path dataDir)
            throws IOException, InterruptedException {
        try (TestNode node =
                TestNode.start(TestNode.installation(TestServers.shared()), dataDir, "write", "ranker", "query")) {
            List<String> written = Stream.generate(() -> node.newArticle("demo-garden"))
                    .limit(Authors.ENOUGH_FOR_A_DAY)
                    .toList();
            node.awaitDaily("demo-garden");

            Favourites favourites = Favourites.next(new DemoClient(node.api().base()), new Random(1));

            assertThat(favourites.articles()).containsExactlyInAnyOrderElementsOf(written);
        }
    }
}

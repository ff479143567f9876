package dev.hotboard.app.exporter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.app.importer.DiskSort;
import dev.hotboard.history.ArticleFacts;
import dev.hotboard.history.ArticleRecord;
import dev.hotboard.history.ArticleSummary;
import dev.hotboard.history.HistoryTail;
import dev.hotboard.history.OpeningBalance;
import dev.hotboard.history.PackedId;
import dev.hotboard.history.PageKey;
import dev.hotboard.history.ReleasedSums;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.history.UserRecord;
import dev.hotboard.lists.Directory;
import dev.hotboard.lists.ListRow;
import dev.hotboard.ranking.Counts;
import java.nio.file.Path;
import java.time.Duration;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test is a change that the ranker makes while its two topics are being read. */
class PartitionCopyTest {
    private static final byte[] ARTICLE = {'a'};
    private static final OpeningBalance.Origin ORIGIN =
            new OpeningBalance.Origin(ZoneOffset.UTC, Duration.ofHours(6), 0, 0);

    private final DiskSort sort;
    private final PartitionCopy copy;
    private final List<ArticleSummary> articles = new ArrayList<>();

    PartitionCopyTest(@TempDir Path directory) {
        sort = new DiskSort(directory);
        copy = new PartitionCopy(sort);
    }

    @AfterEach
    void close() {
        sort.close();
    }

    @Test
    void aTailThatMovesIntoAPageBeforeItsArticleIsReadIsFoundThere() {
        copy.putArticle(ARTICLE, article(null, like(1)));
        copy.putArticle(ARTICLE, article("2", like(3)));
        copy.putLatePage(page("2"), steps(like(1), like(2)));

        assertThat(replay()).containsExactly(like(1), like(2), like(3));
    }

    @Test
    void aTailThatMovesIntoAPageAfterwardsCountsOnceEvenIfItIsSummedThere() {
        copy.putPage(page("1"), steps(like(1)));
        copy.putArticle(ARTICLE, article("1", like(2), like(3)));
        copy.putLatePage(page("3"), steps(new Step(PackedId.of("2"), 0, Step.TIMELESS, "likes", 2, null, null)));

        assertThat(replay()).containsExactly(like(1), like(2), like(3));
    }

    @Test
    void aPageThatIsSplitGivesEachStepOnce() {
        copy.putPage(page("9"), steps(like(1), like(9)));
        copy.putArticle(ARTICLE, article("9"));
        copy.putLatePage(page("2"), steps(like(1), like(2)));
        copy.putLatePage(page("9"), steps(like(9)));

        assertThat(replay()).containsExactly(like(1), like(2), like(9));
    }

    @Test
    void aSettingIsNotLostToAReplacementThatCameTooLateToBeRead() {
        Step vote = new Step(PackedId.of("1"), 1, 1, "votes", 1, null, "key");
        copy.putPage(page("1"), steps(vote));
        copy.putArticle(ARTICLE, article("1"));
        copy.putLatePage(page("1"), null);

        assertThat(replay()).containsExactly(vote);
    }

    @Test
    void removedRecordsTheStatusAndThePagesOfALaterArticleAreLeftOut() {
        copy.putPage(page("1"), steps(like(1)));
        copy.putPage(page("1"), null);
        copy.putArticle(ListRow.STATUS.key(""), new byte[] {2});
        copy.putArticle(Directory.LOG.key(""), null);
        copy.putArticle(ARTICLE, article("1", like(2)));
        copy.putArticle(new byte[] {'b'}, article(null, like(3)));
        copy.putArticle(new byte[] {'b'}, null);
        copy.putLatePage(PageKey.of("ab", PackedId.of("1")), steps(like(1)));

        assertThat(replay()).containsExactly(like(2));
        assertThat(articles).hasSize(1);
    }

    @Test
    void aTallyOfTheFirstReleaseIsAnOpeningBalance() {
        ReleasedSums sums = new ReleasedSums(new Counts(3, 2, 1), "9", new TreeMap<>(), new TreeMap<>());
        copy.putArticle(ARTICLE, sums.toTally(ArticleFacts.UNKNOWN.core()));

        assertThat(replay()).isEmpty();
        assertThat(articles).extracting(ArticleSummary::opening).containsExactly(new OpeningBalance(ORIGIN, sums));
    }

    private List<Step> replay() {
        List<Step> steps = new ArrayList<>();
        copy.replay(() -> ORIGIN, new ArticleListener() {
            @Override
            public void user(String userId, UserRecord user) {}

            @Override
            public void begin(String articleId, ArticleSummary summary) {
                articles.add(summary);
            }

            @Override
            public void step(Step step) {
                steps.add(step);
            }

            @Override
            public void end() {}
        });
        return steps;
    }

    private static byte[] article(@Nullable String pagedUpTo, Step... tail) {
        PackedId lastPage = pagedUpTo == null ? null : PackedId.of(pagedUpTo);
        return new ArticleRecord(ArticleSummary.UNKNOWN, new HistoryTail(List.of(tail), lastPage, 1, 0)).toBytes();
    }

    private static byte[] page(String upTo) {
        return PageKey.of("a", PackedId.of(upTo));
    }

    private static byte[] steps(Step... steps) {
        return StepFormat.write(List.of(steps));
    }

    private static Step like(long id) {
        return new Step(PackedId.of(id), id, id, "likes", 1, null, null);
    }
}

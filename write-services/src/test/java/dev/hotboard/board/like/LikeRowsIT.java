package dev.hotboard.board.like;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.board.TestBoard;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class LikeRowsIT {
    @AutoClose
    private static final TestBoard SITE = new TestBoard();

    private final long article = Long.parseLong(SITE.article());
    private final Likes elsewhere = new Likes(SITE.anotherInstance());

    @Test
    void aLikeThatAnotherInstanceStoresFirstIsNotOverwritten() {
        LikeRows.Key like = new LikeRows.Key(article, 1);

        assertThatThrownBy(() -> SITE.database.useTransaction(sql -> {
                    LikeRows rows = new LikeRows(sql, List.of(like));
                    elsewhere.change(article, 1, LikeAction.LIKE);
                    rows.flip(like);
                    rows.save(SITE.clock.instant());
                }))
                .isInstanceOf(LikeRows.OvertakenException.class);
        assertThat(SITE.number("SELECT changes FROM hotboard_likes WHERE article_id = ?", article))
                .isOne();
    }

    @Test
    void aClosedArticleIsLeftOutAndOnlyTheAskedRowsAreLocked() {
        LongStream.rangeClosed(1, 3).forEach(user -> elsewhere.change(article, user, LikeAction.LIKE));
        List<LikeRows.Key> likes = List.of(
                new LikeRows.Key(article, 2),
                new LikeRows.Key(Long.parseLong(SITE.deletedArticle()), 2),
                new LikeRows.Key(article, 5));

        SITE.database.useTransaction(sql -> {
            assertThat(likes)
                    .map(new LikeRows(sql, likes)::isLiked)
                    .containsExactly(Optional.of(true), Optional.empty(), Optional.of(false));
            assertThat(LongStream.of(1, 3, 4, 6).mapToObj(user -> elsewhere.change(article, user, LikeAction.TOGGLE)))
                    .containsExactly(false, false, true, true);
        });
    }

    @Test
    void theRowsReadDoNotGrowWithAnArticlesLikes() {
        TestBoard.together(500, user -> elsewhere.change(article, user + 1, LikeAction.LIKE));

        assertThat(SITE.rowsRead(sql -> new LikeRows(sql, List.of(new LikeRows.Key(article, 250)))))
                .isLessThan(20);
    }
}

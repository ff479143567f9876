package dev.hotboard.board.article;

import dev.hotboard.events.Payload;
import dev.hotboard.events.Payload.Opening;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** An article that is READY or OPENED, without its content. While READY, {@code createdAt} is when it is due. */
record ArticleRow(
        long id, String boardId, Author author, String title, boolean isOpen, Instant createdAt, Instant modifiedAt) {

    static final String COLUMNS = "id, board_id, writer_id, title, state, created_at, modified_at";

    static ArticleRow read(ResultSet row, StatementContext context) throws SQLException {
        return new ArticleRow(
                row.getLong("id"),
                row.getString("board_id"),
                new Author(row.getObject("writer_id", Long.class)),
                row.getString("title"),
                row.getString("state").equals("OPENED"),
                row.getTimestamp("created_at").toInstant(),
                row.getTimestamp("modified_at").toInstant());
    }

    /** Later than the article's last event even if the clock is not, since the latest edit is the one that holds. */
    Instant nextEventTime(Instant now) {
        return now.isAfter(modifiedAt) ? now : modifiedAt.plusMillis(1);
    }

    Payload editedTo(String newTitle, String newBoardId) {
        String former = newBoardId.equals(boardId) ? null : boardId;
        return new Payload.Description(
                newTitle, newBoardId, Objects.toString(author.userId(), null), null, null, List.of(), null, former);
    }

    Payload creation(boolean scheduled) {
        if (author.equals(Author.ADMIN)) {
            return description(Opening.ANNOUNCEMENT);
        }
        return description(scheduled ? Opening.SCHEDULED : null);
    }

    private Payload description(@Nullable Opening opening) {
        return new Payload.Description(title, boardId, Objects.toString(author.userId(), null), null, opening);
    }
}

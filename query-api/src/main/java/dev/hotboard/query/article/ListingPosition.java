package dev.hotboard.query.article;

import com.fasterxml.jackson.annotation.JsonFormat;
import dev.hotboard.events.Text;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jdbi.v3.core.statement.StatementContext;

/** An article's place in a listing. It stays valid when the article is gone, so it serves as the cursor. */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
record ListingPosition(long createdMillis, long id) {
    private static final Pattern CURSOR = Pattern.compile("([0-9]{1,14})_([0-9]{1,19})");

    static ListingPosition ofCursor(String cursor) {
        Matcher parts = CURSOR.matcher(cursor);
        if (!parts.matches() || Params.positiveLong(parts.group(2)).isEmpty()) {
            throw Problem.badRequest(
                    "cursor must be the nextCursor of an earlier page, not " + Text.quote(cursor) + ".");
        }
        return new ListingPosition(Long.parseLong(parts.group(1)), Long.parseLong(parts.group(2)));
    }

    /** From a row of {@code created_at, id}. */
    static ListingPosition read(ResultSet row, StatementContext statement) throws SQLException {
        return new ListingPosition(row.getTimestamp(1).getTime(), row.getLong(2));
    }

    String toCursor() {
        return createdMillis + "_" + id;
    }

    boolean olderThan(ListingPosition other) {
        return createdMillis < other.createdMillis || (createdMillis == other.createdMillis && id < other.id);
    }
}

package dev.hotboard.board.article;

import dev.hotboard.board.Board;
import dev.hotboard.board.Change;
import dev.hotboard.board.Idempotency;
import dev.hotboard.board.OpenArticles;
import dev.hotboard.board.VisibleText;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.schema.Article;
import java.time.Instant;

/** Changes articles for their authors. A READY article causes no event, and to anybody else it does not exist. */
final class ArticleWriter {
    static final String DELETED_BY_ADMIN = "delete-article";

    private record Written(ArticleRow row, Article shown) {}

    private final Board board;
    private final Schedule schedule;

    ArticleWriter(Board board, Schedule schedule) {
        this.board = board;
        this.schedule = schedule;
    }

    Article create(Author author, String boardId, Draft draft, Idempotency retry) {
        return scheduled(board.write(change -> {
            Instant opening = draft.openAt().filter(change.now()::isBefore).orElse(change.now());
            boolean opensNow = opening.equals(change.now());
            ArticleRow row = new ArticleRow(change.id(), boardId, author, draft.title(), opensNow, opening, opening);
            ArticleTable table = new ArticleTable(change.sql());
            table.insert(row, draft.content());
            if (opensNow) {
                change.emitCreation(
                        row.id(), opening, row.creation(draft.openAt().isPresent()));
            }
            return new Written(row, retry.keep(change, table.show(row.id())));
        }));
    }

    Article get(long id, Author author) {
        return board.write(change -> {
            ArticleTable table = new ArticleTable(change.sql());
            return table.show(lockOwn(table, id, author).id());
        });
    }

    Article edit(long id, Author author, Draft draft) {
        return scheduled(board.write(change -> {
            ArticleTable table = new ArticleTable(change.sql());
            ArticleRow row = lockOwn(table, id, author);
            // A board of a name that is refused today can still be written to by those who are on it.
            String boardId = draft.boardId()
                    .filter(given -> !given.equals(row.boardId()))
                    .map(given -> VisibleText.name("boardId", given))
                    .orElse(row.boardId());
            if (row.isOpen()) {
                editOpen(change, row, boardId, draft);
            } else {
                table.edit(id, boardId, draft, row.modifiedAt());
                draft.openAt()
                        .ifPresent(
                                openAt -> table.reschedule(id, openAt.isAfter(change.now()) ? openAt : change.now()));
            }
            return new Written(row, table.show(id));
        }));
    }

    void delete(long id, Author author) {
        ArticleRow deleted = board.write(change -> {
            ArticleRow row = lockOwn(new ArticleTable(change.sql()), id, author);
            if (author.equals(Author.ADMIN)) {
                change.logAdmin(DELETED_BY_ADMIN, id);
            }
            return delete(change, row);
        });
        if (!deleted.isOpen()) {
            schedule.tryToCancel(id);
        }
    }

    /** Of a locked row. A scheduled one that stays in the schedule is passed over when it is due. */
    static ArticleRow delete(Change change, ArticleRow row) {
        ArticleTable table = new ArticleTable(change.sql());
        if (row.isOpen()) {
            Instant at = row.nextEventTime(change.now());
            table.erase(row.id(), at);
            change.emit(EventType.ARTICLE_DELETED, row.id(), at, Payload.NONE);
        } else {
            table.remove(row.id());
        }
        return row;
    }

    private static void editOpen(Change change, ArticleRow row, String boardId, Draft draft) {
        if (draft.openAt().isPresent()) {
            throw Problem.conflict("openAt cannot change, because the article is already open.");
        }
        Instant at = row.nextEventTime(change.now());
        if (new ArticleTable(change.sql()).edit(row.id(), boardId, draft, at)) {
            change.emit(EventType.ARTICLE_UPDATED, row.id(), at, row.editedTo(draft.title(), boardId));
        }
    }

    private Article scheduled(Written written) {
        if (!written.row().isOpen()) {
            schedule.tryToAdd(new Due(written.row().id(), written.shown().text().createdAt()));
        }
        return written.shown();
    }

    private static ArticleRow lockOwn(ArticleTable table, long id, Author author) {
        ArticleRow row = table.lock(id).orElseThrow(() -> OpenArticles.missing(id));
        if (!row.author().equals(author)) {
            throw row.isOpen() ? Problem.forbidden("The article belongs to another writer.") : OpenArticles.missing(id);
        }
        return row;
    }
}

package dev.hotboard.query.list;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.lists.Scope;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.ListEntry;
import io.javalin.http.Context;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which of a ranking's lists a client asks for.
 *
 * @param scopes the site, one tag, one writer, or boards in the order of their ids
 * @param notBoards those to leave out of that list, in order
 */
public record ListFilter(List<Scope> scopes, List<String> notBoards) {
    private static final int MAX_BOARDS = 100;

    static ListFilter of(Scope scope) {
        return new ListFilter(List.of(scope), List.of());
    }

    static ListFilter of(Context request) {
        if (request.queryString() == null) {
            return of(Scope.SITE);
        }
        if (Params.all(request, "board").contains("")) {
            // Read as absent, it would show the whole site to somebody who may see no board.
            throw Problem.badRequest("board must not be empty. Leave it out for the whole site's list.");
        }
        List<List<Scope>> given = Stream.of(
                        scopes(request, "boardId", Dimension.BOARD, 1),
                        scopes(request, "board", Dimension.BOARD, MAX_BOARDS),
                        scopes(request, "tag", Dimension.TAG, 1),
                        scopes(request, "writerId", Dimension.WRITER, 1))
                .filter(scopes -> !scopes.isEmpty())
                .toList();
        if (given.size() > 1) {
            throw Problem.badRequest("Give only one of boardId, board, tag and writerId.");
        }
        return new ListFilter(
                given.isEmpty() ? List.of(Scope.SITE) : given.get(0), ids(request, "notBoard", MAX_BOARDS));
    }

    /** Null for the site's list. */
    public @Nullable Dimension by() {
        return scopes.get(0).by();
    }

    /** The id of the one board, tag or writer whose list it is; null for any other list. */
    public @Nullable String idOf(Dimension dimension) {
        return scopes.size() == 1 && by() == dimension ? scopes.get(0).id() : null;
    }

    /** As parameters of a query. Equal filters give the same. */
    public List<String> parameters() {
        Dimension by = by();
        Stream<String> own =
                by == null ? Stream.empty() : scopes.stream().map(scope -> parameter(nameOf(by), scope.id()));
        return Stream.concat(own, notBoards.stream().map(id -> parameter("notBoard", id)))
                .toList();
    }

    String nameOf(Dimension by) {
        return switch (by) {
            case BOARD -> scopes.size() == 1 ? "boardId" : "board";
            case TAG -> "tag";
            case WRITER -> "writerId";
        };
    }

    /** Whether an article on that board can be in the list. */
    boolean allows(String boardId) {
        return !notBoards.contains(boardId) && (by() != Dimension.BOARD || scopes.contains(Scope.ofBoard(boardId)));
    }

    boolean admits(ListEntry entry) {
        return Collections.binarySearch(notBoards, entry.boardId()) < 0;
    }

    private static String parameter(String name, String id) {
        return name + "=" + URLEncoder.encode(id, UTF_8);
    }

    private static List<Scope> scopes(Context request, String name, Dimension by, int max) {
        List<String> ids = ids(request, name, max);
        return ids.isEmpty()
                ? List.of()
                : ids.stream().map(id -> new Scope(by, id)).toList();
    }

    private static List<String> ids(Context request, String name, int max) {
        List<String> values = Params.all(request, name);
        if (values.isEmpty()) {
            return values;
        }
        if (values.size() > max) {
            throw Problem.badRequest(name + " is given " + values.size() + " times; the limit is " + max + "."
                    + (name.equals("boardId") ? " For several boards, write board=a&board=b." : ""));
        }
        return values.stream()
                .filter(value -> !value.isEmpty())
                .map(value -> Params.checkedId(name, value))
                .distinct()
                .sorted()
                .toList();
    }
}

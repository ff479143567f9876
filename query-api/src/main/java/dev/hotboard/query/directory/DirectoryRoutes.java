package dev.hotboard.query.directory;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.UserStatus;
import dev.hotboard.lists.Directory;
import dev.hotboard.plumbing.http.Access;
import dev.hotboard.plumbing.http.Params;
import dev.hotboard.plumbing.http.Problem;
import dev.hotboard.plumbing.http.Routes;
import dev.hotboard.projection.ArticleReader;
import dev.hotboard.projection.DirectoryReader;
import dev.hotboard.projection.ServedRankings;
import dev.hotboard.projection.StoredArticles;
import dev.hotboard.query.list.Lists;
import dev.hotboard.ranking.Description;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.SiteRules;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import java.time.Instant;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import redis.clients.jedis.UnifiedJedis;

/** The listings that the ranker keeps: boards, hidden articles, excluded users, and what admins did. */
public final class DirectoryRoutes implements Routes {
    private static final int BOARD_ENTRIES_AT_ONCE = 1_000;
    /** Nearly all boards may be unranked. A page then ends early, with a cursor. */
    private static final int MOST_BOARD_ENTRIES = 10_000;

    private record Page<T>(List<T> items, @Nullable String nextCursor) {}

    private record BoardItem(String id, long articleCount) {}

    private record HiddenItem(
            String id, @Nullable String title, @Nullable String boardId, Instant hiddenAt) {}

    private record UserItem(String userId, boolean erased) {}

    private record LogItem(Instant at, String action, String target) {}

    private final DirectoryReader directories;
    private final ArticleReader articles;
    private final ServedRankings rankings;
    private final RankingRules settings;

    public DirectoryRoutes(UnifiedJedis redis, RankingRules settings) {
        this.directories = new DirectoryReader(redis);
        this.articles = new ArticleReader(redis, settings);
        this.rankings = new ServedRankings(redis, settings);
        this.settings = settings;
    }

    @Override
    public void register(JavalinDefaultRoutingApi router) {
        router.get("/api/boards", this::boards, Access.READER);
        router.get(
                "/api/admin/hidden-articles", request -> list(request, Directory.HIDDEN, this::hidden), Access.ADMIN);
        router.get(
                "/api/admin/excluded-users",
                request -> list(request, Directory.USERS, DirectoryRoutes::users),
                Access.ADMIN);
        router.get("/api/admin/log", request -> list(request, Directory.LOG, DirectoryRoutes::log), Access.ADMIN);
    }

    private <T> void list(Context request, Directory directory, Function<List<DirectoryReader.Entry>, List<T>> items) {
        int size = Params.pageSize(request);
        List<DirectoryReader.Entry> entries = directories.entries(directory, "", nameAfter(request), size + 1);
        requireFilled();
        boolean hasMore = entries.size() > size;
        request.json(new Page<>(
                items.apply(hasMore ? entries.subList(0, size) : entries),
                hasMore ? cursorOf(entries.get(size - 1).name()) : null));
    }

    /** A board has an entry for each partition. */
    private void boards(Context request) {
        int size = Params.positive(request, "size", Params.MAX_PAGE_SIZE, Params.MAX_PAGE_SIZE);
        String prefix = Params.optional(request, "q").orElse("");
        String after = nameAfter(request);
        SiteRules rules = rankings.generation().orElseThrow(Lists::notFilled).rules();
        Map<String, Long> counts = new LinkedHashMap<>();
        List<DirectoryReader.Entry> entries;
        int read = 0;
        String board = "";
        boolean stops;
        do {
            entries = directories.entries(Directory.BOARDS, prefix, after, BOARD_ENTRIES_AT_ONCE);
            for (DirectoryReader.Entry entry : entries) {
                board = entry.name().substring(0, entry.name().indexOf(Directory.PARTITION_MARK));
                if (board.startsWith(prefix)
                        && rules.ranksBoard(board)
                        && !settings.unrankedBoards().contains(board)) {
                    counts.merge(board, Long.valueOf(entry.text()), Long::sum);
                }
                after = entry.name();
            }
            read += entries.size();
            // The count of a listed board may go on in the next entries.
            stops = read >= MOST_BOARD_ENTRIES && !counts.containsKey(board);
        } while (entries.size() == BOARD_ENTRIES_AT_ONCE && counts.size() <= size && !stops);
        requireFilled();
        List<BoardItem> items = counts.entrySet().stream()
                .limit(size)
                .map(count -> new BoardItem(count.getKey(), count.getValue()))
                .toList();
        String last = counts.size() > size ? items.get(size - 1).id() : board;
        request.json(new Page<>(
                items, counts.size() > size || stops ? cursorOf(last + Directory.PARTITION_MARK + '~') : null));
    }

    private List<HiddenItem> hidden(List<DirectoryReader.Entry> entries) {
        StoredArticles stored = articles.read(
                entries.stream().map(entry -> Directory.idIn(entry.name())).toList());
        return entries.stream()
                .map(entry -> {
                    String id = Directory.idIn(entry.name());
                    Optional<Description> text =
                            Optional.ofNullable(stored.factsOf(id).core().description());
                    return new HiddenItem(
                            id,
                            text.map(Description::title).orElse(null),
                            text.map(Description::boardId).orElse(null),
                            Directory.timeIn(entry.name()));
                })
                .toList();
    }

    private static List<UserItem> users(List<DirectoryReader.Entry> entries) {
        return entries.stream()
                .map(entry -> new UserItem(entry.name(), entry.text().equals(UserStatus.ERASED.name())))
                .toList();
    }

    private static List<LogItem> log(List<DirectoryReader.Entry> entries) {
        return entries.stream()
                .map(entry -> {
                    String[] line = entry.text().split("\t", 2);
                    return new LogItem(Directory.timeIn(entry.name()), line[0], line[1]);
                })
                .toList();
    }

    private void requireFilled() {
        if (!directories.isFilled()) {
            throw Lists.notFilled();
        }
    }

    private static String cursorOf(String name) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(name.getBytes(UTF_8));
    }

    private static String nameAfter(Context request) {
        try {
            String cursor = Params.optional(request, "cursor").orElse("");
            String name = new String(Base64.getUrlDecoder().decode(cursor), UTF_8);
            if (!cursorOf(name).equals(cursor)) {
                throw new IllegalArgumentException();
            }
            return name;
        } catch (IllegalArgumentException malformed) {
            throw Problem.badRequest("cursor must be the nextCursor of an earlier page.");
        }
    }
}

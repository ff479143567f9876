package dev.hotboard.query.article;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.sql.Database;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListingsIT {
    private static final TestBoard BOARD =
            new TestBoard(TestServers.shared().newRedis(), TestBoard.FOR_EVER).withTables();

    @BeforeAll
    static void fill() {
        BOARD.fill("large", 1, 20_000);
        BOARD.fill("medium", 100_001, 450);
        BOARD.fill("head", 200_001, BoardHead.LENGTH);
    }

    @AfterAll
    static void close() {
        BOARD.close();
    }

    @ParameterizedTest
    @CsvSource({"medium,100001,450,50", "medium,100001,450,37", "head,200001,200,100"})
    void pagesAndCursorShowEachArticleOnceInAndPastTheHead(String board, long first, int count, int size) {
        List<String> newestFirst = LongStream.range(0, count)
                .mapToObj(n -> Long.toString(first + count - 1 - n))
                .toList();
        List<String> paged = new ArrayList<>();
        List<String> walked = new ArrayList<>();
        String query = "?boardId=" + board + "&size=" + size;
        int page = 1;
        for (String cursor = ""; cursor != null; page++) {
            JsonNode answer = BOARD.get("/cursor" + query + "&cursor=" + cursor).expect(200);
            assertThat(TestBoard.ids(answer)).isNotEmpty();
            walked.addAll(TestBoard.ids(answer));
            paged.addAll(BOARD.listed(query + "&page=" + page));
            cursor = answer.get("nextCursor").textValue();
        }

        assertThat(walked).isEqualTo(newestFirst);
        assertThat(paged).isEqualTo(newestFirst);
        assertThat(BOARD.listed(query + "&page=" + page)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "large,1,10,110",
        "large,2,100,1200",
        "large,3,100,1300",
        "large,2147483647,100,20000",
        "medium,1,100,450",
        "Medium,1,10,0"
    })
    void theCountStopsTenPagesPastTheOneAskedFor(String board, int page, int size, int count) {
        JsonNode answer = BOARD.get("?boardId=" + board + "&page=" + page + "&size=" + size)
                .expect(200);
        assertThat(answer.get("totalCount").asInt()).isEqualTo(count);
    }

    @ParameterizedTest
    @ValueSource(longs = {19_900, 10_000, 100})
    void aCursorPageExaminesOnlyItsOwnRowsAtAnyPosition(long id) {
        ListingPosition last = new ListingPosition(
                Instant.parse("2026-01-01T00:00:00Z").plusSeconds((id - 1) / 3).toEpochMilli(), id);
        try (Database oneSession = Database.forRequests(BOARD.mysql.login(), 1)) {
            ListingQueries queries = new ListingQueries(new BoardDatabase(oneSession));
            for (String board : List.of("large", BoardHead.SITE)) {
                long before = rowsExamined(oneSession);
                assertThat(queries.after(board, last, 21)).hasSize(21).allMatch(found -> found.olderThan(last));
                assertThat(rowsExamined(oneSession) - before).isBetween(21L, 30L);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "?size=101,size",
        "?page=0,page",
        "?boardId=a%00,boardId",
        "/cursor?cursor=x,cursor",
        "/cursor?cursor=1_9999999999999999999,cursor"
    })
    void aWrongParameterIsNamed(String query, String name) {
        assertThat(BOARD.get(query).refused(400)).startsWith(name);
    }

    @Test
    void anIdThatIsNoNumberNamesNoArticle() {
        assertThat(BOARD.get("/1e0").refused(404)).contains("1e0");
    }

    /** Index reads only: the status query itself scans a temporary table. */
    private static long rowsExamined(Database session) {
        return session.run(handle -> handle.createQuery("SHOW SESSION STATUS WHERE Variable_name IN"
                        + " ('Handler_read_key', 'Handler_read_next', 'Handler_read_prev')")
                .map((row, statement) -> row.getLong(2))
                .reduce(0L, Long::sum));
    }
}

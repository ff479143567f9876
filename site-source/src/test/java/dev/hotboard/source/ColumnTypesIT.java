package dev.hotboard.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Handle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A row must mean the same whether a query or the log gives it, for every type that a site may use. */
class ColumnTypesIT {
    private static final String ARTICLES = "articles: {table: post, id: id, title: title, createdAt: created}\n";
    private static final String POST = "CREATE TABLE post (id INT PRIMARY KEY, title TEXT, created DATE)";
    private static final long NOON = Instant.parse("2026-03-02T12:00:00Z").toEpochMilli();
    private static final long MIDNIGHT_IN_SEOUL =
            Instant.parse("2026-03-01T15:00:00Z").toEpochMilli();

    @Test
    void onMySql() throws Exception {
        TestSite site = TestSite.mysql("""
                CREATE TABLE post (id BIGINT UNSIGNED PRIMARY KEY, title VARCHAR(50), board ENUM('b', 'a'), writer BINARY(4),
                  created DATETIME(6) NOT NULL, state TINYINT(1) DEFAULT 1, open BIT(1), kind CHAR(9), gone DATETIME,
                  stamp TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP, day DATE, seconds INT UNSIGNED, points DECIMAL(9, 2) ZEROFILL,
                  shape GEOMETRY) CHARSET latin1
                """);
        SourceFile file = site.file("""
                zone: Asia/Seoul
                articles: {table: POST, id: ID, title: title, board: board, writer: writer, createdAt: created,
                  where: {state: [2, true], open: true, kind: Topic, gone: null}}
                signals:
                  - {signal: stamp, table: post, article: id, at: stamp, count: state}
                  - {signal: day, table: post, article: id, at: day, count: points}
                  - {signal: seconds, table: post, article: id, at: seconds, where: {state: {not: null}}}
                """);
        String max = "18446744073709551615";

        assertThat(logged(site, file, "INSERT INTO post VALUES (" + max + """
                        , 'Café €', 'a', x'00ff', '2026-03-02 21:00:00.000999', 2, 1, 'topic', '0000-00-00', '2026-03-02 12:00:00',
                         '2026-03-02', 4000000000, 12.00, POINT(1, 1)),
                        (2, NULL, NULL, NULL, '0000-00-00', 1, 1, 'topic', NULL, '0000-00-00', '2026-00-00', 0, 1.5, NULL),
                        (3, NULL, NULL, NULL, '2026-03-02', NULL, 1, 'topic', NULL, '0000-00-00', '0000-00-00', 0, 1, NULL)
                        """))
                .containsExactlyInAnyOrder(
                        new Claim.Article(max, "Café €", "a", "00ff0000", null, NOON),
                        signal(max, "stamp", 2, NOON),
                        signal(max, "day", 12, MIDNIGHT_IN_SEOUL),
                        signal(max, "seconds", 1, 4_000_000_000_000L),
                        new Claim.Fault("created is empty"),
                        signal("2", "stamp", 1, Claim.UNDATED),
                        new Claim.Fault("points is not a whole number"),
                        signal("2", "seconds", 1, Claim.UNDATED),
                        signal("3", "day", 1, Claim.UNDATED));
    }

    @Test
    void onPostgres() throws Exception {
        TestSite site = TestSite.postgres(
                "CREATE SCHEMA \"Odd, one\"",
                "CREATE TYPE mood AS ENUM ('up', 'down')",
                "CREATE DOMAIN points AS numeric(9, 2)",
                """
                CREATE TABLE "Odd, one"."Post?" (id uuid PRIMARY KEY, "The :title" text, board character(9), writer inet, created timestamp,
                  mood mood, open boolean DEFAULT true, stamp timestamptz, day date, millis bigint, points points, extra jsonb,
                  twice int GENERATED ALWAYS AS (2 * length(board)) STORED, places int[])
                """);
        SourceFile file = site.file("""
                zone: Asia/Seoul
                articles: {table: &post "Odd, one.Post?", id: id, title: "The :title", board: board, writer: writer, createdAt: created,
                  link: "https://example.org/{id}/{The :title}", where: {mood: up, open: true, extra: null, day: {not: 2020-01-01}}}
                signals:
                  - {signal: stamp, table: *post, article: id, at: stamp}
                  - {signal: day, table: *post, article: id, at: day, count: points}
                  - {signal: millis, table: *post, article: id, at: millis, where: {open: {not: true}}}
                """);
        String one = "00000000-0000-0000-0000-00000000000a";
        String two = "00000000-0000-0000-0000-00000000000b";

        assertThat(logged(
                        site,
                        file,
                        "INSERT INTO \"Odd, one\".\"Post?\" VALUES ('" + one
                                + "', 'a/b $1', 'news', '10.0.0.1', '2026-03-02 21:00:00.000999', 'up', true, '2026-03-02 14:00+02', '2026-03-02', 1, 12, NULL), ('"
                                + two + "', NULL, NULL, NULL, 'infinity', 'up', NULL, '-infinity', 'infinity', " + NOON
                                + ", 1, '{}')"))
                .containsExactlyInAnyOrder(
                        new Claim.Article(
                                one,
                                "a/b $1",
                                "news",
                                "10.0.0.1",
                                "https://example.org/" + one + "/a%2Fb%20%241",
                                NOON),
                        signal(one, "stamp", 1, NOON),
                        signal(one, "day", 12, MIDNIGHT_IN_SEOUL),
                        new Claim.Fault("stamp is not a time of the years 1 to 9999"),
                        new Claim.Fault("day is not a time of the years 1 to 9999"),
                        signal(two, "millis", 1, NOON));
    }

    @Test
    void aGeneratedColumnThatPostgresDoesNotLogIsLookedUp() throws Exception {
        TestSite site = TestSite.postgres(
                POST, "CREATE TABLE vote (id bytea PRIMARY KEY, n int, twice int GENERATED ALWAYS AS (2 * n) STORED)");
        SourceFile file = site.file(ARTICLES + "signals: {signal: likes, table: vote, article: n, count: twice}");

        assertThat(logged(site, file, "INSERT INTO vote VALUES ('\\x00ff', 4)"))
                .containsExactly(signal("4", "likes", 8, Claim.UNDATED));
    }

    @Test
    void aNumberThatIsNoneParksItsRowAlone() throws Exception {
        TestSite site = TestSite.postgres(POST, "CREATE TABLE vote (id int PRIMARY KEY, exact numeric, rough float8)");
        SourceFile file = site.file(ARTICLES + """
                signals:
                  - {signal: likes, table: vote, article: id, count: exact}
                  - {signal: views, table: vote, article: id, count: rough}
                """);

        assertThat(logged(
                        site,
                        file,
                        "INSERT INTO vote VALUES (1, 'Infinity', '-Infinity'), (2, 'NaN', 'NaN'), (3, 1e3, 1e11)"))
                .filteredOn(Claim.Signal.class::isInstance)
                .containsExactly(
                        signal("3", "likes", 1_000, Claim.UNDATED),
                        signal("3", "views", 100_000_000_000L, Claim.UNDATED));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aScanMeetsEachRowOnceWhateverItsKey(boolean onPostgres) {
        String columns = "at TIMESTAMP, word VARCHAR(9), n DECIMAL(30), PRIMARY KEY (kind, at, word, n))";
        TestSite site = onPostgres
                ? TestSite.postgres(
                        POST, "CREATE TYPE kind AS ENUM ('z', 'a')", "CREATE TABLE vote (kind kind, " + columns)
                : TestSite.mysql(POST, "CREATE TABLE vote (kind ENUM('z', 'a'), " + columns);
        int rows = 3 * TableScan.CHUNK_ROWS + 7;
        site.run(IntStream.range(0, rows)
                .mapToObj(n -> "('%s', '2026-03-0%d 12:00:00', '%s', 1%025d)"
                        .formatted(
                                n % 2 == 0 ? "a" : "z",
                                1 + n % 3,
                                List.of("a", "B", "é", "Z", "").get(n % 5),
                                n))
                .collect(Collectors.joining(", ", "INSERT INTO vote VALUES ", "")));

        assertThat(site.claims(site.file(ARTICLES + "signals: {signal: likes, table: vote, article: n}")))
                .hasSize(rows)
                .doesNotHaveDuplicates();
    }

    /** What the log makes of the inserted rows, provided that a query gives the same, and a delete the same keys. */
    private static List<Claim> logged(TestSite site, SourceFile file, String insert) throws Exception {
        List<Claim> claims = new ArrayList<>();
        Set<List<String>> keys = new HashSet<>();
        ChangeStream.Listener listener = new ChangeStream.Listener() {
            @Override
            public void changed(MappedTable table, List<String> key, Row row) {
                assertThat(row == null ? keys.remove(key) : keys.add(key)).isTrue();
                claims.addAll(row == null ? List.of() : table.claimsOf(row));
            }

            @Override
            public void changedUnseen(MappedTable table) {
                throw new AssertionError("there is no foreign key");
            }
        };
        try (Handle database = file.address().connect(site.password())) {
            Inspection inspection = Inspection.of(file, database);
            assertThat(inspection.findings().faults()).isEmpty();
            site.run(inspection.findings().preparations().toArray(String[]::new));
            ChangeLog log = ChangeLog.of(file, database);
            try (ChangeStream stream = log.follow(inspection.tables(), log.begin(), site.password())) {
                site.run(insert);
                catchUp(log, stream, listener);
                assertThat(site.claims(file)).containsExactlyInAnyOrderElementsOf(claims);
                inspection
                        .tables()
                        .forEach(table -> site.run(
                                "DELETE FROM " + file.address().dialect().quote(table.name())));
                catchUp(log, stream, listener);
                assertThat(keys).isEmpty();
            }
        }
        return claims;
    }

    private static void catchUp(ChangeLog log, ChangeStream stream, ChangeStream.Listener listener) {
        String end = log.end();
        await().atMost(Duration.ofSeconds(30))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(5))
                .until(() -> {
                    stream.poll(listener);
                    return !log.precedes(stream.position(), end);
                });
    }

    private static Claim signal(String article, String name, long count, long time) {
        return new Claim.Signal(article, name, 0, null, count, time);
    }
}

package dev.hotboard.source;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.localstack.Ports;
import dev.hotboard.localstack.testing.MySqlAccess;
import dev.hotboard.localstack.testing.TestServers;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SourceCheckIT {
    private static final String MAPPING = """
            articles: {table: post, id: id, title: title, createdAt: created}
            signals: {signal: likes, table: vote, article: post}
            """;
    private static final String POST = "CREATE TABLE post (id INT PRIMARY KEY, title TEXT, created DATE)";
    private static final String VOTE = "CREATE TABLE vote (id INT PRIMARY KEY, post INT NOT NULL)";

    @Test
    void onPostgresThePrintedStatementsMendEveryFault() {
        TestSite admin = TestSite.postgres(
                "REVOKE ALL ON SCHEMA public FROM PUBLIC",
                POST,
                VOTE,
                "CREATE UNIQUE INDEX other ON vote (post)",
                "ALTER TABLE vote REPLICA IDENTITY USING INDEX other",
                "ALTER TABLE post SET UNLOGGED, ENABLE ROW LEVEL SECURITY");
        admin.run("REVOKE CONNECT ON DATABASE " + admin.database() + " FROM PUBLIC");

        assertThat(mend(admin, admin.asNewUser()))
                .contains(
                        "GRANT CONNECT",
                        "WITH REPLICATION",
                        "GRANT USAGE",
                        "GRANT SELECT",
                        "BYPASSRLS",
                        "SET LOGGED",
                        "REPLICA IDENTITY",
                        "CREATE PUBLICATION");
    }

    @Test
    void aPublicationThatLeavesSomethingOutIsAFaultUnlessTheUserMayMendIt() {
        TestSite admin = TestSite.postgres(POST, VOTE);
        admin.run("CREATE PUBLICATION hotboard_" + admin.database() + " FOR TABLE post WITH (publish = 'insert')");

        assertThat(admin.check(MAPPING).faults()).isEmpty();
        assertThat(mend(admin, admin.asNewUser())).contains("ADD TABLE \"public\".\"vote\"", "SET (publish =");
    }

    @Test
    void noPrintedStatementPublishesATableWhoseUpdatesWouldThenFail() {
        TestSite admin = TestSite.postgres(POST, "CREATE TABLE vote (id INT PRIMARY KEY DEFERRABLE, post INT)");

        assertThat(admin.asNewUser().check(MAPPING).faults())
                .anyMatch(fault -> fault.contains("deferrable"))
                .filteredOn(fault -> fault.contains("CREATE PUBLICATION"))
                .singleElement()
                .asString()
                .doesNotContain("vote");
    }

    @Test
    void aSlotWithoutALimitIsPointedOut() {
        assertThat(TestSite.postgres(POST, VOTE).check(MAPPING).notes())
                .anyMatch(note -> note.contains("max_slot_wal_keep_size"));
    }

    @Test
    void onMySqlThePrintedStatementsMendEveryFault() {
        TestSite admin = TestSite.mysql(
                POST,
                "CREATE TABLE person (id INT PRIMARY KEY)",
                VOTE,
                "ALTER TABLE vote ADD FOREIGN KEY (id) REFERENCES person (id) ON DELETE CASCADE");
        TestSite reader = admin.asNewUser();
        assertThat(reader.check(MAPPING).faults())
                .singleElement()
                .asString()
                .contains("GRANT SELECT ON `" + admin.database() + "`.*");
        admin.run("GRANT SELECT (id, title, created) ON post TO " + reader.user());

        assertThat(mend(admin, reader)).contains("REPLICATION SLAVE", "`post` TO", "`vote` TO", "`person` TO");
        assertThat(reader.check(MAPPING).notes())
                .singleElement()
                .asString()
                .contains("a delete in " + admin.database() + ".person");
    }

    @Test
    void binlogSettingsGetTheirStatements() {
        try (TestServers own = TestServers.dedicated()) {
            MySqlAccess access = own.newDatabase();
            TestSite admin = new TestSite(access.url(), access.user(), access.password())
                    .run(POST, VOTE, "SET GLOBAL binlog_row_image = MINIMAL", "SET GLOBAL binlog_format = MIXED");

            assertThat(mend(admin, admin)).contains("binlog_format = 'ROW'", "binlog_row_image = 'FULL'");
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMisspeltNameGetsItsLineAndAnUnfitColumnItsCause(boolean onPostgres) {
        String[] tables = {POST, VOTE, "CREATE TABLE hit (post INT)"};
        TestSite site = onPostgres ? TestSite.postgres(tables) : TestSite.mysql(tables);

        assertThat(site.check("""
                        articles: {table: post, id: id, title: titel, createdAt: title, link: "/{slug}", where: {id: first}}
                        signals:
                          - {signal: likes, table: votes, article: post}
                          - {signal: views, table: hit, article: post}
                        """).faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).contains("createdAt needs a timestamp"),
                        fault -> assertThat(fault)
                                .contains("no column \"titel\"")
                                .endsWith("\n  title: title"),
                        fault ->
                                assertThat(fault).contains("no column \"slug\"").endsWith("id, title, created"),
                        fault -> assertThat(fault).contains("can never be \"first\""),
                        fault -> assertThat(fault)
                                .startsWith("In signals, item 1")
                                .endsWith("\n  table: vote"),
                        fault -> assertThat(fault).contains("hit has no primary key", "ADD PRIMARY KEY"));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aFailedConnectionNamesItsCauseAndNeverThePassword(boolean onPostgres) {
        TestSite site = onPostgres ? TestSite.postgres() : TestSite.mysql();
        SourceCheck.Result refused = new TestSite(site.url(), site.user(), "hunter2").check(MAPPING);
        SourceCheck.Result silent = new TestSite(
                        site.url().replaceFirst(":\\d+/", ":" + Ports.free() + "/"), site.user(), "hunter2")
                .check(MAPPING);

        assertThat(refused.reachable()).isTrue();
        assertThat(refused.faults())
                .singleElement()
                .asString()
                .contains("HOTBOARD_SOURCE_PASSWORD")
                .doesNotContain("hunter2");
        assertThat(new TestSite(site.url(), site.user(), "").check(MAPPING).faults())
                .singleElement()
                .asString()
                .contains("HOTBOARD_SOURCE_PASSWORD");
        assertThat(silent.reachable()).isFalse();
        assertThat(silent.faults()).singleElement().asString().contains("does not answer");
        assertThat(new TestSite(site.url() + "x", site.user(), site.password())
                        .check(MAPPING)
                        .faults())
                .singleElement()
                .asString()
                .contains("There is no database");
    }

    /** Runs what the check prints until it passes, and returns all of that. */
    private static String mend(TestSite admin, TestSite reader) {
        List<String> all = new ArrayList<>();
        for (int round = 0; round < 3; round++) {
            List<String> statements = reader.check(MAPPING).faults().stream()
                    .flatMap(fault -> fault.lines().skip(1))
                    .toList();
            admin.run(statements.toArray(String[]::new));
            all.addAll(statements);
        }
        assertThat(reader.check(MAPPING).faults()).isEmpty();
        return String.join("\n", all);
    }
}

package dev.hotboard.query.article;

import static dev.hotboard.events.EventType.ARTICLE_UPDATED;
import static dev.hotboard.query.Fixtures.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.Payload;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.testing.TestApi;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import redis.clients.jedis.Protocol;

class ReadModelFailuresIT {
    @Test
    void readsGoOnWhileRedisIsWipedOrDownAndEditsMadeMeanwhileShowAfterwards() {
        try (TestServers servers = TestServers.dedicated();
                TestBoard board = new TestBoard(servers.newRedis(), TestBoard.FOR_EVER).withTables()) {
            String id = board.open("b");
            board.title(id);
            board.redis.flushAll();
            assertThat(board.listed("?boardId=b")).containsExactly(id);

            servers.redis().stop();
            edit(board, id);
            assertThat(board.title(id)).isEqualTo("edited");
            assertThat(board.listed("/cursor?boardId=b")).containsExactly(id);

            servers.redis().start();
            awaitEditedFromRedis(board, id);
        }
    }

    @Test
    void whatAnOlderSnapshotBringsBackExpires() {
        try (TestServers servers = TestServers.dedicated();
                TestBoard board = new TestBoard(servers.newRedis(), Duration.ofSeconds(4)).withTables()) {
            String id = board.open("b");
            board.title(id);
            board.redis.sendCommand(Protocol.Command.SAVE);
            edit(board, id);
            eventually().until(() -> board.title(id).equals("edited"));

            servers.redis().kill();
            servers.redis().start();

            awaitEditedFromRedis(board, id);
        }
    }

    @Test
    void aChangeWhoseEventNeverComesShowsAlthoughTheCopyIsReadAllTheTime() {
        try (TestBoard board = new TestBoard(TestServers.shared().newRedis(), Duration.ofSeconds(1)).withTables()) {
            String id = board.open("b");
            board.title(id);
            board.set(id, "title", "edited");

            awaitEditedFromRedis(board, id);
        }
    }

    @Test
    void aDatabaseWithoutTheBoardIsLeftAloneAndItsLaterTablesArePickedUp() {
        try (TestBoard board = new TestBoard(TestServers.shared().newRedis(), TestBoard.FOR_EVER)) {
            for (String path : List.of("", "/cursor", "/1")) {
                assertThat(board.get(path).refused(404)).contains("no hotboard_ tables");
            }
            List<String> tables = board.mysql.run(handle ->
                    handle.createQuery("SHOW TABLES").mapTo(String.class).list());
            assertThat(tables).isEmpty();

            String id = board.withTables().open("b");
            assertThat(board.listed("")).containsExactly(id);
        }
    }

    @Test
    void withoutMySqlTheRoutesNameTheSetting() {
        try (TestApi api = new TestApi(ReadModel.absent())) {
            for (String path : List.of("", "/cursor", "/scheduled", "/any")) {
                assertThat(api.as(1).get("/api/articles" + path).refused(404)).contains("HOTBOARD_MYSQL_URL");
            }
        }
    }

    private static void edit(TestBoard board, String id) {
        board.set(id, "title", "edited");
        board.send(ARTICLE_UPDATED, id, new Payload.Description("edited", "b"));
    }

    private static void awaitEditedFromRedis(TestBoard board, String id) {
        eventually().until(() -> {
            double hits = board.reads("article", "hit");
            return board.title(id).equals("edited") && board.reads("article", "hit") > hits;
        });
    }
}

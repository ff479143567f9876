package dev.hotboard.app.top;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.http.Json;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class RankingTableTest {
    @Test
    void columnsLineUpAndUsersTextCannotSteerTheTerminal() throws IOException {
        String list = """
                {"ranking":"trending","date":null,"boardId":null,"articles":[
                 {"rank":1,"id":"42","title":"인기글 🔥","boardId":"news","score":1234.56,"likes":400,"comments":17,"views":0},
                 {"rank":2,"id":"7","title":"a\\u001b[2J\\nb","boardId":"q","score":0.5,"likes":-1,"comments":0,"views":3}]}
                """;

        assertThat(RankingTable.lines(Json.MAPPER.readTree(list)))
                .containsExactly(
                        "trending, all boards",
                        "#   SCORE  LIKES  COMMENTS  VIEWS  BOARD  ID  TITLE",
                        "1  1234.6    400        17      0  news   42  인기글 🔥",
                        "2     0.5     -1         0      3  q      7   a\\u001b[2J\\u000ab");
    }

    @Test
    void anEmptyListSaysSo() throws IOException {
        String list = "{\"ranking\":\"daily\",\"date\":\"2026-03-01\",\"boardId\":\"news\",\"articles\":[]}";

        assertThat(RankingTable.lines(Json.MAPPER.readTree(list)))
                .containsExactly("daily, 2026-03-01, board news", "No article is listed.");
    }
}

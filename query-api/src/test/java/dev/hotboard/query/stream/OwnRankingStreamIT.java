package dev.hotboard.query.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.query.Fixtures;
import dev.hotboard.query.OnOwnRules;
import dev.hotboard.query.QueryInstance;
import java.io.EOFException;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class OwnRankingStreamIT extends OnOwnRules {
    @Test
    void aStreamOfSeveralBoardsSendsTheGetsBodyWhenItsOwnPageChanges() throws IOException {
        site.create("joint1", "joint-a", 9);
        site.create("joint2", "joint-b", 5);
        String both = "board=joint-a&board=joint-b";
        query.await("top?" + both, "joint1=9", "joint2=5");

        try (StreamClient stream = new StreamClient(query, "top", both + "&limit=1")) {
            assertThat(stream.next()).isEqualTo(get("top?limit=1&" + both));
            site.view("joint2", 1);
            query.await("top?" + both, "joint1=9", "joint2=6");
            site.view("joint2", 10);

            JsonNode changed = stream.next();
            assertThat(QueryInstance.scores(changed)).containsExactly("joint2=16");
            query.await("top?" + both + "&cursor=" + changed.get("nextCursor").asText(), "joint1=9");
        }
    }

    @Test
    void aStreamFollowsNewRulesAndEndsWithItsRanking() throws IOException {
        query.apply(RULES + "  passing: {score: views, by: [tag]}\n");
        create("followed", "followed", 5, "somebody", "followed");

        try (StreamClient stream = new StreamClient(query, "passing", "tag=followed")) {
            stream.skipTo("followed=5");
            query.apply(RULES + "  passing: {score: 3 * views, by: [tag]}\n");
            assertThat(stream.nextScores()).containsExactly("followed=15");

            query.apply(RULES);
            assertThatThrownBy(stream::next).isInstanceOf(EOFException.class);
        }
        Fixtures.eventually().until(() -> query.openStreams() == 0);
    }
}

package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.ranking.RankingRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DefinitionTest {
    private static final String PLAIN = "rankings: {a: {score: likes}}";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# A comment.\nrankings: {a: {score: likes, title: New, keep: P90D, by: [tag, board]}}",
                "{signals: {views: {perUser: 1}}, rankings: {b: {score: views}, a: {score: likes}}}"
            })
    void whatCannotChangeTheOrderLeavesTheDefinition(String rules) {
        assertThat(definitionIn(rules)).isEqualTo(definitionIn(PLAIN));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "rankings: {a: {score: likes + 1}}",
                "rankings: {a: {score: likes, articles: P7D}}",
                "rankings: {a: {score: likes, events: week}}",
                "rankings: {a: {score: likes, halfLife: PT1H}}",
                "rankings: {a: {score: likes, above: -1}}",
                "rankings: {a: {score: likes, size: 20}}",
                "rankings: {a: {score: likes, variety: {per: board, max: 1}}}",
                "{signals: {likes: {perUser: 1}}, rankings: {a: {score: likes}}}",
                "{boards: {except: [staff]}, rankings: {a: {score: likes}}}"
            })
    void whatCanChangeTheListChangesTheDefinition(String rules) {
        assertThat(definitionIn(rules)).isNotEqualTo(definitionIn(PLAIN));
    }

    /** With another text, a webhook would miss what entered its list during an upgrade. */
    @Test
    void aDefinitionKeepsTheTextWhoseHashIsStored() {
        assertThat(definitionIn(PLAIN))
                .isEqualTo("[likes, [SignalRule[source=likes, countsWriter=true, perUser=null]], All[], All[],"
                        + " null, 0.0, 10, null, BoardFilter[only=false, ids=[]], [], Z]");
        assertThat(definitionIn("""
                signals: {likes: {perUser: 1, writer: false}}
                boards: {except: [staff]}
                rankings: {a: {score: likes, events: P7D, above: -1, variety: {per: board, max: 1}}}
                """))
                .isEqualTo(
                        "[likes, [SignalRule[source=likes, countsWriter=false, perUser=1]], All[], Rolling[length=PT168H],"
                                + " null, -1.0, 10, Variety[per=BOARD, max=1], BoardFilter[only=false, ids=[staff]], [], Z]");
        assertThat(definitionIn("rankings: {a: {score: likes, articles: week, events: week}}"))
                .contains("]], WEEK, WEEK, null");
    }

    private static String definitionIn(String rules) {
        return SiteRules.parse(rules.getBytes(UTF_8), RankingRules.DEFAULT).definitionOf("a");
    }
}

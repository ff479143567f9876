package dev.hotboard.query.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.plumbing.http.Json;
import dev.hotboard.ranking.RankingRules;
import dev.hotboard.rules.SiteRules;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesJsonTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{}",
                "{\"boards\": {\"only\": [7, 1.50, \"007\"]},\n\"rankings\": {\"a\": {\"score\": 1, \"size\": \"5\"}}}"
            })
    void jsonComesBackAsItWasWritten(String rules) {
        assertThat(json(rules)).isEqualTo(rules);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "# nothing yet", "null"})
    void noRulesAreAnEmptyObject(String rules) {
        assertThat(json(rules)).isEqualTo("{}");
    }

    @Test
    void yamlHasNumbersAndFlagsOnlyWhereTheOptionIsOne() {
        String json = json("""
                signals:
                  fans: {of: likes, perUser: 1, writer: False}
                rankings:
                  size: {title: 2024, score: fans, size: 050, above: -0.5, by: [writer], variety: {per: writer, max: 2}}
                boards: {except: [007, no, true]}
                """);

        assertThat(json).isEqualTo("""
                {"signals":{"fans":{"of":"likes","perUser":1,"writer":false}},\
                "rankings":{"size":{"title":"2024","score":"fans","size":50,"above":-0.5,"by":["writer"],\
                "variety":{"per":"writer","max":2}}},"boards":{"except":["007","no","true"]}}""");
        assertThat(SiteRules.parse(json.getBytes(UTF_8), RankingRules.DEFAULT).ranksBoard("007"))
                .isFalse();
    }

    private static String json(String rules) {
        return new String(Json.bytes(RulesJson.of(rules.getBytes(UTF_8))), UTF_8);
    }
}

package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.ranking.RankingRules;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakeLineTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `rankings:/  a: {score: likes}/  b:/    size: 5/    score: lkes`            | 5
            `rankings:/  a:/    score: likes/    szie: 5`                               | 4
            `# Ours./rankings:/  a:/    size: 5`                                        | 3
            `rankings:/  a:/    score: likes/    variety:/      per: writer/      max: 0` | 6
            `signals:/  ok: {}/  Bad: {}`                                               | 3
            `rankings:/  a: {score: likes/boards: []`                                   | 3
            `{/\t"rankings": {/\t\t"a": {"score": "1 +"}/\t}/}`                         | 3
            `rankings:/  a: &base {score: likes}/  b:/    <<: *base/    size: 0`        | 5
            """)
    void aMistakeIsFoundOnItsLine(String lines, int line) {
        byte[] rules = lines.replace('/', '\n').getBytes(UTF_8);

        assertThatThrownBy(() -> SiteRules.parse(rules, RankingRules.DEFAULT))
                .isInstanceOfSatisfying(
                        InvalidRulesException.class,
                        invalid -> assertThat(invalid.line()).hasValue(line));
    }
}

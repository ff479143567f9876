package dev.hotboard.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hotboard.ranking.RankingRules;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                 | score is required
            {score: lieks}                                     | lieks
            {score: [likes]}                                   | score has a list
            {score: likes, windwo: day}                        | "windwo" is not one of the options
            {score: likes / (age + 2)}                         | age, so articles must be a duration
            {score: age, articles: day}                        | age, so articles must be a duration
            {score: sqrt(likes), halfLife: PT6H}               | halfLife needs a score that is a weighted sum
            {score: likes, halfLife: PT6H, events: P1D}        | halfLife needs events
            {score: likes, halfLife: PT6H, articles: week}     | halfLife needs events
            {score: 1e308 * likes, halfLife: PT6H}             | halfLife needs weights of at most
            {score: likes, halfLife: 6h}                       | halfLife must be an ISO 8601 duration
            {score: likes, articles: day, events: week}        | the same or all
            {score: likes, articles: P1D, events: week}        | the same or all
            {score: likes, events: PT59S}                      | events must be
            {score: likes, articles: P367D}                    | articles must be
            {score: likes, articles: P1M}                      | P30D
            {score: likes, size: 1001}                         | size must be an integer from 1 to 1000
            {score: likes, size: 1.5}                          | size must be an integer
            {score: likes, above: NaN}                         | above must be a number
            {score: likes, by: [board, author]}                | by must be one of [board, tag, writer]
            {score: likes, variety: {per: tag, max: 1}}        | variety: per must be one of [writer, board]
            {score: likes, variety: {per: board}}              | variety: max is required
            {score: likes, keep: -P1D}                         | keep must be
            likes                                              | must be a mapping
            """)
    void aWrongRankingIsRefusedWithItsNameAndTheCause(String ranking, String cause) {
        assertRefused("rankings: {broken: " + ranking + "}", "ranking \"broken\"", cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ranking: {}                                 | "ranking" is not one of the options
            rankings: {Hot: {score: likes}}             | ranking "Hot": the name must be
            rankings: {a: {score: likes}, a: {}}        | duplicate key a
            rankings: {a: {score: likes}                | at line 1
            rankings: !!java.io.File x                  | not valid YAML
            signals: {age: {}}                          | signal "age"
            signals: {a: {of: Likes}}                   | signal "a": the name "Likes"
            signals: {a: {perUser: 0}}                  | signal "a": perUser must be
            signals: {a: {writer: maybe}}               | writer must be one of [true, false]
            signals: [a]                                | must be a mapping
            boards: {only: [a], except: [b]}            | not both
            boards: {only: }                            | only needs a list
            boards: {only: [""]}                        | must not be empty
            """)
    void anyOtherMistakeIsRefusedWithItsPlace(String rules, String cause) {
        assertRefused(rules, cause);
    }

    @Test
    void rulesPastALimitAreRefused() {
        assertRefused("#" + " ".repeat(SiteRules.MAX_BYTES), "64 KB");
        assertRefused("signals:\n" + numbered("  s%d:\n", 33), "signals", "the limit is 32");
        assertRefused("rankings:\n" + numbered("  r%d: {score: likes}\n", 33), "rankings", "the limit is 32");
        assertRefused("rankings: " + "[".repeat(30_000), "not valid YAML");
        assertThat(parse("signals:\n" + numbered("  s%d:\n", 32)).signalNames()).hasSize(35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "{}", "# Nothing yet\nsignals:\nrankings:\n"})
    void emptyRulesHaveTheBuiltInRankings(String rules) {
        assertThat(parse(rules).rankingNames()).containsExactly("daily", "active", "weekly", "trending");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rankings:\n  top:\n    score: likes\n    articles: P14D\n    by: [tag]\n",
                "\ufeff---\r\nrankings:\r\n  top: {score: \"likes\", articles: p2w, by: Tag}\r\n",
                "{\n\t\"rankings\": {\n\t\t\"top\": {\"score\":\"likes\",\t\"articles\": \"P14D\", \"by\": [\"tag\"], \"size\": 10}\n\t}\n}"
            })
    void otherSpellingsReadTheSame(String rules) {
        RankingRule top = parse(rules).scorer("top").orElseThrow().rule();

        assertThat(top.articles()).isEqualTo(new Window.Rolling(Duration.ofDays(14)));
        assertThat(top.by()).containsExactly(Dimension.TAG);
        assertThat(top.size()).isEqualTo(10);
    }

    @Test
    void boardIdsStayAsTheyAreWrittenAndTheSettingsUnrankedBoardsHoldToo() {
        RankingRules settings = RankingRules.DEFAULT.withUnrankedBoards(Set.of("staff"));
        SiteRules rules = SiteRules.parse("boards: {only: [no, 007, 1.10, staff]}".getBytes(UTF_8), settings);

        assertThat(List.of("no", "007", "1.10")).allMatch(rules::ranksBoard);
        assertThat(List.of("false", "7", "1.1", "staff")).noneMatch(rules::ranksBoard);
        assertThat(parse("boards: {only: []}").ranksBoard("a")).isFalse();
    }

    private static String numbered(String line, int count) {
        return IntStream.range(0, count).mapToObj(line::formatted).collect(Collectors.joining());
    }

    private static void assertRefused(String rules, String... words) {
        assertThatThrownBy(() -> parse(rules))
                .isInstanceOf(InvalidRulesException.class)
                .hasMessageContainingAll(words);
    }

    private static SiteRules parse(String rules) {
        return SiteRules.parse(rules.getBytes(UTF_8), RankingRules.DEFAULT);
    }
}

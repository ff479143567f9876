package dev.hotboard.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaTest {
    private static final Set<String> SIGNALS = Set.of("likes", "views");
    private static final Map<String, Double> VALUES = Map.of("likes", 9.0, "views", 100.0);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 + 2 * likes - 4                | 15
            views / 10 / 5                   | 2
            views - likes - 1                | 90
            -likes * -(age + 1)              | 27
            2 - -1.5e1 + .5                  | 17.5
            sqrt(likes) + log10(views)       | 5
            pow(age, 3) * sign(1 - likes)    | -8
            min(likes, views, 4) + max(1, age) | 6
            abs(ln(exp(-1))) + created       | 6
            """)
    void itHasTheUsualPrecedenceAndFunctions(String text, double value) {
        assertThat(valueOf(text)).isCloseTo(value, within(1e-12));
    }

    @Test
    void itsTermsAreWhatItAddsUpOutsideBracketsEachWithItsSign() {
        Formula formula = parse(" -likes*2 +max(1, views - 4) - (age + 1) / 2 - -created ");

        assertThat(formula.terms())
                .map(Formula::toString)
                .containsExactly("-likes*2", "max(1, views - 4)", "- (age + 1) / 2", "- -created");
        assertThat(formula.terms())
                .map(term -> term.value(new double[] {9, 100}, 5, 2))
                .containsExactly(-18.0, 96.0, -1.5, 5.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "likes / 0",
                "max(ln(likes - 9), 1)",
                "1 / (1 / (likes - 9))",
                "pow(sqrt(-likes), 0)",
                "exp(views * 10)"
            })
    void anUndefinedStepMakesTheWholeUndefined(String text) {
        assertThat(valueOf(text)).isNaN();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3 * likes - views          | true  | true
            -(likes + views * 2) * 3   | true  | true
            likes * sqrt(4) + 0        | true  | true
            likes / 2 + views          | true  | false
            likes + 1                  | false | false
            likes * views              | false | false
            1 / likes                  | false | false
            abs(likes)                 | false | false
            likes + created            | false | false
            """)
    void itKnowsAWeightedSumAndWholeWeights(String text, boolean weighted, boolean whole) {
        assertThat(parse(text).isWeightedSum()).isEqualTo(weighted);
        assertThat(parse(text).hasWholeWeights()).isEqualTo(whole);
    }

    @Test
    void wholeWeightsStayExactBeyondDoublesAndLongs() {
        assertThat(SortKeys.toWhole(new WeightedSum(parse("1000 * views - likes"))
                        .keyOf(new long[] {Long.MAX_VALUE, 1}, new int[] {0, 1})))
                .hasToString("9223372036854775806999");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            lieks + 1       | "lieks", which is not
            Likes           | "Likes", which is not
            log(likes)      | calls "log"
            sqrt likes      | ( after the function sqrt
            pow(likes)      | gives pow 1 argument, but it takes 2
            abs(1, 2)       | gives abs 2 arguments, but it takes 1
            likes ^ 2       | pow(x, y)
            (likes          | ends where it needs )
            likes views     | "views" at character 7
            3likes          | "likes" at character 2
            likes +         | ends where it needs a number
            1e999           | too large
            """)
    void aMistakeIsNamed(String text, String cause) {
        assertThatThrownBy(() -> parse(text))
                .isInstanceOf(InvalidRulesException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void itsLimitsAreFiftyLevelsAndAThousandCharacters() {
        assertThat(valueOf("(".repeat(50) + "likes" + ")".repeat(50))).isEqualTo(9);
        assertThat(valueOf("age+".repeat(249) + "age ")).isEqualTo(500);
        assertThatThrownBy(() -> parse("(".repeat(51) + "likes" + ")".repeat(51)))
                .hasMessageContaining("50 levels");
        assertThatThrownBy(() -> parse("-".repeat(900) + "likes")).hasMessageContaining("50 levels");
        assertThatThrownBy(() -> parse("age+".repeat(250) + "1")).hasMessageContaining("1001 characters");
    }

    @Test
    void anyTextIsEitherAFormulaOrRefusedWithAPrintableCause() {
        List<String> pieces = List.of(
                "likes", "age", "min(", "ln(", "pow", "(", ")", ")", ",", "+", "-", "*", "/", "1", "0.", "e9", ".", " ",
                "\n", "😀", "\u001b", "\ud83d");
        Random random = new Random(1);
        int formulas = 0;
        for (int round = 0; round < 30_000; round++) {
            String text = random.ints(random.nextInt(9), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                assertThat(Double.isInfinite(valueOf(text))).as(text).isFalse();
                formulas++;
            } catch (InvalidRulesException refusal) {
                assertThat(refusal.getMessage()).as(text).doesNotContain("\n", "\u001b");
            }
        }
        assertThat(formulas).isGreaterThan(300);
    }

    private static double valueOf(String text) {
        Formula formula = parse(text);
        return formula.value(formula.signals().stream().mapToDouble(VALUES::get).toArray(), 5, 2);
    }

    private static Formula parse(String text) {
        return FormulaParser.parse(text, SIGNALS);
    }
}

package dev.hotboard.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VisibleTextTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "\u200B",
                "\u3164",
                "\u2800",
                "\u00A0\u3000",
                "\uFEFF \u2060",
                "\u115F\u1160",
                "\uFFA0",
                "\u0301",
                "\uDB40\uDC41",
                "\u202E"
            })
    void textWithNothingToSeeIsRefused(String text) {
        assertThatThrownBy(() -> VisibleText.prose("title", text)).hasMessageContaining("title must not be blank");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ann\u200B",
                "a\u200Dnn",
                "\u3164ann",
                "ann\uFE0F",
                "a\u00ADnn",
                "ann\u202E",
                "an\u034Fn",
                "ann\uDB40\uDC41",
                "ann\u200C",
                "김\u200D철수",
                "👍\u200D"
            })
    void aNameWithAnInvisibleCharacterIsRefusedThoughATitleMayHaveIt(String text) {
        assertThatThrownBy(() -> VisibleText.name("nickname", text)).hasMessageContaining("invisible character U+");
        assertThat(VisibleText.prose("title", text)).isEqualTo(text);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "👩\u200D👩\u200D👧",
                "❤\uFE0F",
                "❤\uFE0F\u200D🔥",
                "👩🏽\u200D💻",
                "1\uFE0F\u20E3",
                "🏴\uDB40\uDC67\uDB40\uDC62\uDB40\uDC73\uDB40\uDC63\uDB40\uDC74\uDB40\uDC7F",
                "می\u200Cخواهم",
                "ශ්\u200Dරී",
                "क्\u200Dष",
                "葛\uDB40\uDD00",
                "Zoë"
            })
    void emojiSequencesAndScriptsWithJoinersAreNames(String text) {
        assertThat(VisibleText.name("nickname", text)).isEqualTo(text);
    }
}

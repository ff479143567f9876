package dev.hotboard.events;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class TextTest {
    @Test
    void whatCouldSteerATerminalBecomesAnEscape() {
        assertThat(Text.printable("a\033[2J\n" + (char) 0x202e + "한🔥")).isEqualTo("a\\u001b[2J\\u000a\\u202e한🔥");
    }

    @Test
    void aQuotationIsCutShort() {
        assertThat(Text.quote("x".repeat(10_000))).isEqualTo('"' + "x".repeat(80) + "...\"");
    }
}

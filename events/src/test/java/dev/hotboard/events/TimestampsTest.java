package dev.hotboard.events;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TimestampsTest {
    private static final String WHOLE = "2024-02-29T23:59:50.1234567891";
    private static final String SLIPS = "0123456789-:.,T +/\u0663";

    @Test
    void readsEachLengthOfFraction() {
        for (int end = "2024-02-29T23:59:50".length(); end < WHOLE.length(); end++) {
            String text = WHOLE.substring(0, end) + 'Z';
            assertThat(Timestamps.parse(text)).contains(Instant.parse(text));
        }
    }

    /** A small "z" sends the text to the formatter. */
    @Test
    void theUsualSpellingMeansWhatTheFormatterSays() {
        Random random = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            char[] text =
                    WHOLE.substring(0, WHOLE.length() - random.nextInt(16)).toCharArray();
            for (int slips = random.nextInt(4); slips > 0; slips--) {
                text[random.nextInt(text.length)] = SLIPS.charAt(random.nextInt(SLIPS.length()));
            }
            String time = new String(text);
            assertThat(Timestamps.parse(time + 'Z')).as(time).isEqualTo(Timestamps.parse(time + 'z'));
        }
    }
}

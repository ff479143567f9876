package dev.hotboard.history;

import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.Arrays;
import java.util.List;

/** The stored values that came with a site's own rules. Each starts with the version byte 2. */
public final class Formats {
    public static final byte VERSION = 2;

    private Formats() {}

    public static BytesOut writer(int expectedBytes) {
        return new BytesOut(VERSION, expectedBytes);
    }

    /** Throws an {@link IllegalStateException} if the value has another version. */
    public static BytesIn reader(byte[] value) {
        return new BytesIn(VERSION, value);
    }

    /** Whether the first release wrote the value. */
    public static boolean isReleased(byte[] value) {
        return value[0] == BytesIn.VERSION;
    }

    public static void writeNumbers(BytesOut out, long[] numbers) {
        for (long number : numbers) {
            out.number(number);
        }
    }

    public static long[] readNumbers(BytesIn in, int count) {
        long[] numbers = new long[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = in.number();
        }
        return numbers;
    }

    public static void writeTexts(BytesOut out, List<String> texts) {
        out.number(texts.size());
        texts.forEach(out::text);
    }

    public static List<String> readTexts(BytesIn in) {
        String[] texts = new String[(int) in.number()];
        Arrays.setAll(texts, i -> in.text());
        return List.of(texts);
    }
}

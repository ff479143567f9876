package dev.hotboard.history;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StepFormatTest {
    private static final List<String> IDS = List.of(
            "0",
            "7",
            "007",
            "10",
            "-1",
            "9223372036854775807",
            "9223372036854775808",
            "18446744073709551617",
            "99999999999999999999",
            "00000000-0000-0000-0000-000000000000",
            "00000000-0000-0000-0000-000000000007",
            "0190a6f1-7c3e-7b2a-8f00-0123456789ab",
            "0190a6f1-7c3e-7b2a-0f00-0123456789ab",
            "0190A6F1-7C3E-7B2A-8F00-0123456789AB",
            "+190a6f1-7c3e-7b2a-8f00-0123456789ab",
            "0190a6f1-7c3e-7b2a-8f00-0123456789ax",
            "ffffffff-ffff-ffff-ffff-ffffffffffff",
            "e-1",
            "e-10",
            "😀",
            "😁",
            "\uff5e",
            "😀".repeat(64),
            "x".repeat(64));

    @Test
    void idsKeepTheirTextAndTheirKeysSortAsTheyDo() {
        for (String one : IDS) {
            assertThat(PackedId.of(one)).hasToString(one);
            assertThat(PageKey.lastIdIn(PageKey.of("a", PackedId.of(one)))).isEqualTo(PackedId.of(one));
            for (String other : IDS) {
                assertThat(Integer.signum(Arrays.compareUnsigned(
                                PackedId.of(one).toKey(), PackedId.of(other).toKey())))
                        .as("%s and %s", one, other)
                        .isEqualTo(Integer.signum(PackedId.of(one).compareTo(PackedId.of(other))));
            }
        }
    }

    @Test
    void aUuidTakesSixteenBytesAndOneThatStartsWithATimeRises() {
        PackedId earlier = PackedId.of("7fffffff-ffff-7fff-bfff-ffffffffffff");
        PackedId later = PackedId.of("80000000-0000-7000-8000-000000000000");

        assertThat(earlier).isLessThan(later);
        assertThat(later.toKey()).hasSize(1 + 16);
    }

    @Test
    void anyStepsInAnyOrderAreReadAsTheyWereWritten() {
        Random random = new Random(1);
        List<String> signals = Arrays.asList(null, "likes", "comments", "views", "stars", "flags");
        List<Step> steps = Stream.generate(() -> {
                    long at = random.nextLong(-62_000_000_000_000L, 250_000_000_000_000L);
                    return new Step(
                            PackedId.of(IDS.get(random.nextInt(IDS.size()))),
                            at,
                            random.nextBoolean() ? at : random.nextInt(),
                            signals.get(random.nextInt(signals.size())),
                            random.nextBoolean() ? 1 : random.nextLong(),
                            random.nextBoolean() ? null : PackedId.of(IDS.get(random.nextInt(IDS.size()))),
                            random.nextBoolean() ? null : IDS.get(random.nextInt(IDS.size())));
                })
                .limit(2_000)
                .toList();

        assertThat(StepFormat.read(StepFormat.write(steps))).isEqualTo(steps);
    }
}

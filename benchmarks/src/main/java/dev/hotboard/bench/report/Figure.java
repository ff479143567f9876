package dev.hotboard.bench.report;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** One quantity, measured several times. */
record Figure(String unit, List<BigDecimal> runs) {
    static BigDecimal rounded(double value, int digits) {
        return new BigDecimal(new BigDecimal(value, new MathContext(digits)).toPlainString());
    }

    @JsonProperty
    BigDecimal median() {
        return runs.stream().sorted().toList().get(runs.size() / 2);
    }
}

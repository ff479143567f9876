package dev.hotboard.rules;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Scores articles in one ranking at one moment. */
final class Scorer {
    private static final double MILLIS_PER_SECOND = 1_000;
    private static final double MILLIS_PER_HOUR = 3_600_000;

    private final RankingRule ranking;
    private final Instant now;
    private final ZonedDateTime asOf;

    Scorer(RankingRule ranking, ZonedDateTime now) {
        this.ranking = ranking;
        this.now = now.toInstant();
        this.asOf = this.now.truncatedTo(ChronoUnit.MINUTES).atZone(now.getZone());
    }

    ZonedDateTime asOf() {
        return asOf;
    }

    /** The sum of the steps in the ranking's window, which no half-life lessens. */
    long count(List<Step> steps) {
        return steps.stream()
                .filter(step -> ranking.events().holds(step.countsAt(), asOf))
                .mapToLong(Step::count)
                .sum();
    }

    /**
     * The score, if it lists the article: a {@link BigInteger} for a sum with whole weights, and else a {@link Double}.
     *
     * @param steps those of each signal of the formula
     */
    Optional<Number> score(Instant createdAt, Map<String, List<Step>> steps) {
        Map<String, Long> counts = new HashMap<>();
        steps.forEach((signal, ofSignal) -> counts.put(signal, count(ofSignal)));
        boolean isActive =
                ranking.events().equals(Window.ALL) || counts.values().stream().anyMatch(count -> count != 0);
        if (!isActive || !ranking.articles().holds(createdAt, asOf)) {
            return Optional.empty();
        }
        Duration halfLife = ranking.halfLife();
        if (halfLife == null && ranking.score().hasWholeWeights()) {
            BigInteger exact = ranking.score().exactValue(counts);
            return new BigDecimal(exact).compareTo(new BigDecimal(ranking.above())) > 0
                    ? Optional.of(exact)
                    : Optional.empty();
        }
        Map<String, Double> variables = new HashMap<>();
        counts.forEach((signal, count) -> variables.put(signal, (double) count));
        if (halfLife != null) {
            steps.forEach((signal, ofSignal) -> variables.put(signal, faded(ofSignal, halfLife)));
        }
        variables.put(Formula.CREATED, createdAt.toEpochMilli() / MILLIS_PER_SECOND);
        variables.put(
                Formula.AGE, Math.max(0, asOf.toInstant().toEpochMilli() - createdAt.toEpochMilli()) / MILLIS_PER_HOUR);
        // Adding 0 turns -0.0 into 0.0, with which it has to tie.
        double score = ranking.score().value(variables) + 0.0;
        return score > ranking.above() ? Optional.of(score) : Optional.empty();
    }

    /** Nets the steps of each instant first and then adds oldest first, so that a removal leaves no rounding error behind. */
    private double faded(List<Step> steps, Duration halfLife) {
        Map<Instant, Long> net = new TreeMap<>();
        steps.forEach(step -> net.merge(step.countsAt(), step.count(), Long::sum));
        double sum = 0;
        for (Map.Entry<Instant, Long> instant : net.entrySet()) {
            double halfLives =
                    (double) (instant.getKey().toEpochMilli() - now.toEpochMilli()) / (double) halfLife.toMillis();
            sum += (double) instant.getValue() * StrictMath.pow(2, halfLives);
        }
        return sum;
    }
}

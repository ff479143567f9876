package dev.hotboard.ranking;

/** The points for one like, one comment and one view. */
public record Weights(int like, int comment, int view) {
    public static final Weights DEFAULT = new Weights(3, 2, 1);

    /** The weighted sum, which stops at {@link Long#MAX_VALUE}. Only views come in numbers that can reach it. */
    public long points(Counts counts) {
        try {
            return Math.addExact(
                    like * counts.likes() + comment * counts.comments(), Math.multiplyExact(counts.views(), view));
        } catch (ArithmeticException overflow) {
            return Long.MAX_VALUE;
        }
    }
}

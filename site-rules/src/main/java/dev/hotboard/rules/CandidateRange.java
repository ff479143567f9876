package dev.hotboard.rules;

/** Articles among which are all that can qualify for a ranking's period. Times are Unix milliseconds. */
public sealed interface CandidateRange {
    record Created(long from, long before) implements CandidateRange {}

    /** Those with a step that counts at that time or later. */
    record ActiveSince(long from) implements CandidateRange {}
}

package dev.hotboard.ranking;

import java.util.ArrayList;
import java.util.List;

/**
 * A run of candidates as bytes.
 *
 * @deprecated It is a stored form of the first release, which Hotboard reads only to upgrade a site.
 */
@Deprecated
public final class CandidateFormat {
    private CandidateFormat() {}

    public static byte[] write(List<Candidate> candidates) {
        BytesOut out = new BytesOut();
        for (Candidate candidate : candidates) {
            write(out, candidate.place());
            out.description(candidate.description()).counts(candidate.counts());
        }
        return out.toArray();
    }

    public static List<Candidate> read(byte[] bytes) {
        List<Candidate> candidates = new ArrayList<>();
        for (BytesIn in = new BytesIn(bytes); in.hasMore(); ) {
            candidates.add(new Candidate(place(in), in.description(), in.counts()));
        }
        return candidates;
    }

    static void write(BytesOut out, Place place) {
        out.number(place.score().major()).number(place.score().minor());
        out.number(place.createdAt()).text(place.articleId());
    }

    static Place place(BytesIn in) {
        return new Place(new Score(in.number(), in.number()), in.number(), in.text());
    }
}

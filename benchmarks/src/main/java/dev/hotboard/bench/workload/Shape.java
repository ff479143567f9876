package dev.hotboard.bench.workload;

/**
 * What a synthetic workload looks like.
 *
 * @param hotShare the share of all events that go to one article, on top of the Zipf skew
 * @param uuids random event ids instead of rising ones
 * @param signals whether there are writers, tags, users who come back, downvotes and bookmarks
 */
public record Shape(int events, int articles, int boards, double hotShare, boolean uuids, boolean signals) {
    public static Shape standard(int events) {
        return new Shape(events, events / 10, 100, 0, false, false);
    }

    public Shape withBoards(int count) {
        return new Shape(events, articles, count, hotShare, uuids, signals);
    }

    public Shape withHotShare(double share) {
        return new Shape(events, articles, boards, share, uuids, signals);
    }

    public Shape withUuids() {
        return new Shape(events, articles, boards, hotShare, true, signals);
    }

    public Shape withSignals() {
        return new Shape(events, articles, boards, hotShare, uuids, true);
    }
}

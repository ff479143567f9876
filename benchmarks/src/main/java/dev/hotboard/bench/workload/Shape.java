package dev.hotboard.bench.workload;

/**
 * What a synthetic workload looks like.
 *
 * @param hotShare the share of all events that go to one article, on top of the Zipf skew
 * @param uuids random event ids instead of rising ones
 */
public record Shape(int events, int articles, int boards, double hotShare, boolean uuids) {
    public static Shape standard(int events) {
        return new Shape(events, events / 10, 100, 0, false);
    }

    public Shape withBoards(int count) {
        return new Shape(events, articles, count, hotShare, uuids);
    }

    public Shape withHotShare(double share) {
        return new Shape(events, articles, boards, share, uuids);
    }

    public Shape withUuids() {
        return new Shape(events, articles, boards, hotShare, true);
    }
}

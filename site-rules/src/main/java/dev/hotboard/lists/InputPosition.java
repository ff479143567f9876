package dev.hotboard.lists;

import dev.hotboard.history.Formats;
import dev.hotboard.ranking.BytesIn;

/**
 * How far a partition's lists have followed its events. It is the last row that each transaction logs to the store of lists.
 *
 * @param base a random number that changes whenever the lists change in a way that is not published early. Lists of one base
 *     follow from the events alone, so any ranker that has it computes the same ones.
 * @param offset that of the next event
 */
public record InputPosition(long base, long offset) {
    public static InputPosition read(byte[] value) {
        BytesIn in = Formats.reader(value);
        return new InputPosition(in.number(), in.number());
    }

    public byte[] toBytes() {
        return Formats.writer(24).number(base).number(offset).toArray();
    }
}

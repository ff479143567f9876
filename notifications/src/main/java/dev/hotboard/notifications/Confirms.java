package dev.hotboard.notifications;

import com.rabbitmq.client.ConfirmListener;
import dev.hotboard.events.Event;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** RabbitMQ's answers to the messages of one channel, which it numbers from 1. */
final class Confirms implements ConfirmListener {
    private final BitSet acknowledged = new BitSet();
    private final BitSet refused = new BitSet();

    @Override
    public synchronized void handleAck(long number, boolean andEarlier) {
        BitSet answered = range(number, andEarlier);
        answered.andNot(refused);
        acknowledged.or(answered);
    }

    @Override
    public synchronized void handleNack(long number, boolean andEarlier) {
        refused.or(range(number, andEarlier));
    }

    /** Those that were refused or not answered, given all in the order in which they were published. */
    synchronized List<Event> missingAmong(List<Event> published) {
        return IntStream.range(0, published.size())
                .filter(index -> !acknowledged.get(index))
                .mapToObj(published::get)
                .toList();
    }

    private static BitSet range(long number, boolean andEarlier) {
        int end = Math.toIntExact(number);
        BitSet indexes = new BitSet();
        indexes.set(andEarlier ? 0 : end - 1, end);
        return indexes;
    }
}

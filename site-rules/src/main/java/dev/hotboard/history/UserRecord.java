package dev.hotboard.history;

import dev.hotboard.events.Event;
import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.Stamp;
import java.time.Instant;

/**
 * What the events about a user say, in whatever order they came. Every partition has it.
 *
 * @param status by the latest exclusion or restoration, unless the user was ever erased
 * @param since that event
 * @param applied the status that the partition's articles are counted by, which follows the other
 */
public record UserRecord(UserStatus status, Stamp since, UserStatus applied) {
    public static final UserRecord UNKNOWN =
            new UserRecord(UserStatus.COUNTED, new Stamp(Instant.MIN, ""), UserStatus.COUNTED);

    public UserRecord with(Event event) {
        Stamp stamp = Stamp.of(event);
        boolean erases = event.type() == EventType.USER_ERASED;
        if (status == UserStatus.ERASED || !(erases || stamp.isAfter(since))) {
            return this;
        }
        UserStatus excluded = event.type() == EventType.USER_EXCLUDED ? UserStatus.EXCLUDED : UserStatus.COUNTED;
        return new UserRecord(erases ? UserStatus.ERASED : excluded, stamp, applied);
    }

    public UserRecord appliedAs(UserStatus reached) {
        return new UserRecord(status, since, reached);
    }

    /** The one event that gives this status. */
    public Event toEvent(String userId) {
        EventType type = switch (status) {
            case COUNTED -> EventType.USER_RESTORED;
            case EXCLUDED -> EventType.USER_EXCLUDED;
            case ERASED -> EventType.USER_ERASED;
        };
        return new Event(since.eventId(), type, userId, since.at(), Payload.NONE);
    }

    public static UserRecord read(byte[] value) {
        BytesIn in = Formats.reader(value);
        return new UserRecord(
                UserStatus.valueOf(in.text()),
                new Stamp(Instant.ofEpochMilli(in.number()), in.text()),
                UserStatus.valueOf(in.text()));
    }

    public byte[] toBytes() {
        return Formats.writer(64)
                .text(status.name())
                .number(since.at().toEpochMilli())
                .text(since.eventId())
                .text(applied.name())
                .toArray();
    }
}

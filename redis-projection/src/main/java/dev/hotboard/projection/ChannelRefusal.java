package dev.hotboard.projection;

import java.util.concurrent.atomic.AtomicBoolean;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Says once in a process's life that Redis's ACL keeps it from the channel, as it does any new user. */
final class ChannelRefusal {
    private static final Logger LOG = LoggerFactory.getLogger(ChannelRefusal.class);
    private static final AtomicBoolean REPORTED = new AtomicBoolean();

    private ChannelRefusal() {}

    static void report() {
        if (!REPORTED.getAndSet(true)) {
            LOG.warn(
                    "The Redis user may not use the channel for list changes, so changes show later than they could."
                            + " Allow it with: ACL SETUSER <user> &{} +publish +subscribe +unsubscribe",
                    RedisKeys.CHANGES);
        }
    }
}

package dev.hotboard.app.settings;

import java.net.InetAddress;
import java.util.function.Predicate;
import org.eclipse.jetty.util.InetAddressPattern;

/** An IP address or a CIDR range. */
public record AddressRange(Predicate<InetAddress> members) {
    static AddressRange parse(String text) {
        String expected = "must be IP addresses or CIDR ranges";
        if (!text.matches("([0-9]{1,3}(\\.[0-9]{1,3}){3}|[0-9A-Fa-f.]*:[0-9A-Fa-f:.]+)(/[0-9]{1,3})?")) {
            throw Parsers.wrong(expected, text);
        }
        try {
            return new AddressRange(InetAddressPattern.from(text));
        } catch (IllegalArgumentException malformed) {
            throw Parsers.wrong(expected, text);
        }
    }
}

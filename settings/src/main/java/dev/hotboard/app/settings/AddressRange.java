package dev.hotboard.app.settings;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.eclipse.jetty.util.InetAddressPattern;

/** An IP address or a CIDR range. */
public record AddressRange(Predicate<InetAddress> members) {
    private static final String OCTET = "(25[0-5]|2[0-4][0-9]|1?[0-9]?[0-9])";
    private static final Pattern LITERAL = Pattern.compile(OCTET + "(\\." + OCTET + "){3}|[0-9A-Fa-f]*:[0-9A-Fa-f:.]+");

    /** The address, if the text is one. A host name is none, so this never asks a name server. */
    public static Optional<InetAddress> literal(String text) {
        try {
            return LITERAL.matcher(text).matches()
                    ? Optional.of(InetAddress.getAllByName(text.contains(":") ? "[" + text + "]" : text)[0])
                    : Optional.empty();
        } catch (UnknownHostException malformed) {
            return Optional.empty();
        }
    }

    static AddressRange parse(String text) {
        String expected = "must be IP addresses or CIDR ranges";
        if (literal(text.split("/", 2)[0]).isEmpty()) {
            throw Parsers.wrong(expected, text);
        }
        try {
            return new AddressRange(InetAddressPattern.from(text));
        } catch (IllegalArgumentException malformed) {
            throw Parsers.wrong(expected, text);
        }
    }
}

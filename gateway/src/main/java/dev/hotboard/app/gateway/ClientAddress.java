package dev.hotboard.app.gateway;

import dev.hotboard.app.settings.AddressRange;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;

/** Finds the client behind the proxies that the operator trusts. */
record ClientAddress(List<AddressRange> trustedProxies, Credentials credentials) {
    static final String FROM_GATEWAY = "X-Hotboard-Client";

    String of(Request request) {
        String vouchedFor = request.getHeaders().get(FROM_GATEWAY);
        if (vouchedFor != null && credentials.isFromGateway(request.getHeaders())) {
            return vouchedFor;
        }
        InetAddress nearest =
                ((InetSocketAddress) request.getConnectionMetaData().getRemoteSocketAddress()).getAddress();
        List<String> hops = request.getHeaders().getCSV(HttpHeader.X_FORWARDED_FOR, false);
        // Each proxy appends its peer, so only the right end, up to the first stranger, can be believed.
        for (int i = hops.size() - 1; i >= 0 && isTrusted(nearest); i--) {
            Optional<InetAddress> hop = AddressRange.literal(withoutPort(hops.get(i)));
            if (hop.isEmpty()) {
                break;
            }
            nearest = hop.get();
        }
        return nearest.getHostAddress();
    }

    private boolean isTrusted(InetAddress address) {
        return trustedProxies.stream().anyMatch(range -> range.members().test(address));
    }

    private static String withoutPort(String hop) {
        return hop.replaceFirst("^(?:\\[(.*)]|([0-9.]+))(?::[0-9]+)?$", "$1$2");
    }
}

package dev.hotboard.bench.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.util.Arrays;

/**
 * One kept-alive connection to loopback. The load shares the cores with the server, and a full HTTP client would cost
 * more than the server does, which would pull every ratio towards 1.
 */
public final class Http implements AutoCloseable {
    private static final String LENGTH = "\r\nContent-Length: ";

    private final Socket socket;
    private final byte[] buffer = new byte[32 << 10];
    private int filled;

    public Http(int port) throws IOException {
        this.socket = new Socket(InetAddress.getLoopbackAddress(), port);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(60_000);
    }

    public byte[] get(String path) throws IOException {
        return exchange("GET " + path + " HTTP/1.1\r\nHost: localhost\r\n\r\n");
    }

    public byte[] post(String path, String token, String json) throws IOException {
        return exchange("POST " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " + token
                + "\r\nContent-Type: application/json" + LENGTH + json.getBytes(UTF_8).length + "\r\n\r\n" + json);
    }

    /** The body of a 2xx answer; any other fails the run. */
    private byte[] exchange(String request) throws IOException {
        socket.getOutputStream().write(request.getBytes(UTF_8));
        filled = 0;
        String head;
        do {
            readMore();
            head = new String(buffer, 0, Math.min(filled, 1_024), ISO_8859_1);
        } while (!head.contains("\r\n\r\n"));
        int body = head.indexOf("\r\n\r\n") + 4;
        int length = head.indexOf(LENGTH) + LENGTH.length();
        if (!head.startsWith("HTTP/1.1 2") || length < LENGTH.length()) {
            throw new IOException("Unexpected answer: " + head);
        }
        int end = body + Integer.parseInt(head, length, head.indexOf('\r', length), 10);
        while (filled < end) {
            readMore();
        }
        return Arrays.copyOfRange(buffer, body, end);
    }

    private void readMore() throws IOException {
        int read = socket.getInputStream().read(buffer, filled, buffer.length - filled);
        if (read <= 0) {
            throw new EOFException("The answer is cut short or too long");
        }
        filled += read;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

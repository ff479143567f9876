package dev.hotboard.plumbing.testing;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;

/** A loopback connection that sends and reads only when it is told to, as a slow client does. */
public final class RawClient implements AutoCloseable {
    private final Socket socket = new Socket();

    /** Sends the start of a request: its line, a Host header, and the rest as it is. */
    public RawClient(int port, String requestLine, String rest) {
        try {
            socket.setReceiveBufferSize(8 << 10);
            socket.setSoTimeout(20_000);
            socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        send(requestLine + " HTTP/1.1\r\nHost: localhost\r\n" + rest);
    }

    /** Returns false if the server has closed the connection. */
    public boolean send(String text) {
        try {
            socket.getOutputStream().write(text.getBytes(ISO_8859_1));
            return true;
        } catch (IOException closed) {
            return false;
        }
    }

    public int status() throws IOException {
        return Integer.parseInt(new String(socket.getInputStream().readNBytes(12), ISO_8859_1).substring(9));
    }

    /** Reads until the connection ends or is reset. */
    public String rest() throws IOException {
        try {
            return new String(socket.getInputStream().readAllBytes(), ISO_8859_1);
        } catch (SocketException reset) {
            return "";
        }
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

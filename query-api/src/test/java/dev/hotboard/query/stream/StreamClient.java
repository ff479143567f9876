package dev.hotboard.query.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.plumbing.http.Json;
import dev.hotboard.query.QueryInstance;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.util.List;

/** A stream on a bare socket: it has no thread, sends no Accept header and reads only when it is told to. */
final class StreamClient implements AutoCloseable {
    private static final int PATIENCE_MS = 60_000;

    private final Socket socket = new Socket();
    private final BufferedReader lines;

    StreamClient(QueryInstance instance, String ranking, String query) throws IOException {
        URI server = instance.api.base();
        socket.setReceiveBufferSize(4_096);
        socket.setSoTimeout(PATIENCE_MS);
        socket.connect(new InetSocketAddress(server.getHost(), server.getPort()));
        String request = "GET /api/rankings/" + ranking + "/stream?" + query + " HTTP/1.1\r\nHost: localhost\r\n\r\n";
        socket.getOutputStream().write(request.getBytes(UTF_8));
        lines = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
    }

    /** The rest of the next line that starts so. */
    String after(String start) throws IOException {
        long end = System.nanoTime() + PATIENCE_MS * 1_000_000L;
        for (String line = lines.readLine(); line != null; line = lines.readLine()) {
            if (line.startsWith(start)) {
                return line.substring(start.length());
            }
            if (System.nanoTime() - end > 0) {
                throw new AssertionError("no line starts with " + start);
            }
        }
        throw new EOFException();
    }

    JsonNode next() throws IOException {
        after("event: ranking");
        return Json.MAPPER.readTree(after("data: "));
    }

    List<String> nextScores() throws IOException {
        return QueryInstance.scores(next());
    }

    /** Reads on to the list with these scores, and returns how many came before it. */
    int skipTo(String... scores) throws IOException {
        int skipped = 0;
        while (!nextScores().equals(List.of(scores))) {
            skipped++;
        }
        return skipped;
    }

    @Override
    public void close() throws IOException {
        socket.close();
    }
}

package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.ranking.BytesIn;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Events that are read but not yet counted, by article. They wait as bytes in a few large chunks, which cost the garbage
 * collector far less than objects would. Each starts with the place of its article's event before it.
 */
final class PendingEvents {
    private static final int FIRST_BYTES = 256;
    private static final int CHUNK_BYTES = 64 << 10;
    /** A chunk is closed when less is left, so that it seldom has to grow. */
    private static final int USUAL_EVENT_BYTES = 1 << 10;

    private static final int HEAP_PER_ARTICLE = 110;

    /** While an article is counted, its events are objects, which take this besides their bytes. One is counted at a time. */
    private static final int HEAP_PER_OPEN_STEP = 140;

    private static final int HEAP_PER_OPEN_DESCRIPTION = 500;

    /**
     * @param event null unless it is about the article itself, and the step holds only its id
     * @param hasRowId see {@link RowIds}
     */
    record Arrival(Step step, @Nullable Event event, boolean hasRowId) {}

    private static final class Waiting {
        long lastPlace;
        int count;
        long openBytes;
    }

    private final Map<String, Waiting> articles = new HashMap<>();
    private final List<byte[]> chunks = new ArrayList<>();
    private BytesOut chunk = Formats.writer(FIRST_BYTES);
    private long heapBytes;
    private long mostOpenBytes;

    void add(Event event, Step step, boolean hasRowId) {
        Waiting waiting = articles.get(event.articleId());
        if (waiting == null) {
            waiting = new Waiting();
            articles.put(event.articleId(), waiting);
            heapBytes += HEAP_PER_ARTICLE + event.articleId().length();
        }
        if (chunk.size() > CHUNK_BYTES - USUAL_EVENT_BYTES) {
            closeChunk(CHUNK_BYTES);
        }
        int start = chunk.size();
        new StepFormat().write(chunk.number(waiting.lastPlace).flag(hasRowId), step);
        if (step.signal() == null) {
            ArticleEventFormat.write(chunk, event);
        }
        int bytes = chunk.size() - start;
        waiting.lastPlace = (long) chunks.size() * CHUNK_BYTES + start;
        waiting.count++;
        waiting.openBytes +=
                step.signal() == null ? HEAP_PER_OPEN_DESCRIPTION + 2L * bytes : HEAP_PER_OPEN_STEP + bytes;
        heapBytes += bytes;
        mostOpenBytes = Math.max(mostOpenBytes, waiting.openBytes);
    }

    /** An estimate of the heap that its events take, here and while they are counted; 0 if it is empty. */
    long heapBytes() {
        return heapBytes + mostOpenBytes;
    }

    List<String> sortedArticleIds() {
        List<String> ids = new ArrayList<>(articles.keySet());
        ids.sort(null);
        return ids;
    }

    /** The article's events, sorted by id, and those with one id in the order of their arrival. */
    List<Arrival> of(String articleId) {
        Waiting waiting = requireNonNull(articles.get(articleId));
        if (waiting.lastPlace / CHUNK_BYTES == chunks.size()) {
            closeChunk(FIRST_BYTES);
        }
        List<Arrival> arrivals = new ArrayList<>(waiting.count);
        for (long place = waiting.lastPlace; arrivals.size() < waiting.count; ) {
            BytesIn in = Formats.reader(chunks.get((int) (place / CHUNK_BYTES))).at((int) (place % CHUNK_BYTES));
            place = in.number();
            boolean hasRowId = in.flag();
            Step step = new StepFormat().read(in);
            arrivals.add(new Arrival(
                    step, step.signal() == null ? ArticleEventFormat.read(in, articleId, step) : null, hasRowId));
        }
        Collections.reverse(arrivals);
        arrivals.sort((one, other) -> Step.BY_ID.compare(one.step, other.step));
        return arrivals;
    }

    private void closeChunk(int nextBytes) {
        chunks.add(chunk.toArray());
        chunk = Formats.writer(nextBytes);
    }
}

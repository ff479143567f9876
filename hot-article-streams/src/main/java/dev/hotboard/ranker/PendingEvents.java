package dev.hotboard.ranker;

import static java.util.Objects.requireNonNull;

import dev.hotboard.events.Event;
import dev.hotboard.events.Payload;
import dev.hotboard.history.Formats;
import dev.hotboard.history.Step;
import dev.hotboard.history.StepFormat;
import dev.hotboard.ranking.BytesOut;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Events that are read but not yet counted, by article. Most wait as a few bytes, which cost the garbage collector far less
 * than objects would.
 */
final class PendingEvents {
    private static final int FIRST_BYTES = 64;
    private static final int HEAP_PER_ARTICLE = 280;
    private static final int HEAP_PER_DESCRIPTION = 350;
    private static final int HEAP_PER_TAG = 100;

    /** A buffer doubles when it is full. */
    private static final int HEAP_PER_BYTE = 2;

    /** While an article is counted, its steps are objects. One article is counted at a time. */
    private static final int HEAP_PER_OPEN_STEP = 250;

    /** @param event null unless it is about the article itself, and the step holds only its id */
    record Arrival(Step step, @Nullable Event event) {}

    private static final class Waiting {
        final StepFormat format = new StepFormat();
        final BytesOut steps = Formats.writer(FIRST_BYTES);
        final List<Event> aboutArticle = new ArrayList<>(1);
        int count;
    }

    private final Map<String, Waiting> articles = new HashMap<>();
    private long heapBytes;
    private int mostSteps;

    void add(Event event, Step step) {
        Waiting waiting = articles.get(event.articleId());
        if (waiting == null) {
            waiting = new Waiting();
            articles.put(event.articleId(), waiting);
            heapBytes += HEAP_PER_ARTICLE + event.articleId().length();
        }
        int before = waiting.steps.size();
        waiting.format.write(waiting.steps, step);
        heapBytes += (long) HEAP_PER_BYTE * (waiting.steps.size() - before);
        mostSteps = Math.max(mostSteps, ++waiting.count);
        if (step.signal() == null) {
            waiting.aboutArticle.add(event);
            heapBytes += HEAP_PER_DESCRIPTION;
        }
        if (event.payload() instanceof Payload.Description text) {
            heapBytes += (long) Character.BYTES
                            * (text.title().length()
                                    + Objects.toString(text.url(), "").length())
                    + (long) HEAP_PER_TAG * text.tags().size();
        }
    }

    /** An estimate of the heap that its events take, here and while they are counted; 0 if it is empty. */
    long heapBytes() {
        return heapBytes + (long) HEAP_PER_OPEN_STEP * mostSteps;
    }

    List<String> sortedArticleIds() {
        List<String> ids = new ArrayList<>(articles.keySet());
        ids.sort(null);
        return ids;
    }

    /** Takes out the article's events, sorted by id, and those with one id in the order of their arrival. */
    List<Arrival> remove(String articleId) {
        Waiting waiting = requireNonNull(articles.remove(articleId));
        Iterator<Event> events = waiting.aboutArticle.iterator();
        List<Arrival> arrivals = new ArrayList<>(waiting.count);
        for (Step step : StepFormat.read(waiting.steps.toArray())) {
            arrivals.add(new Arrival(step, step.signal() == null ? events.next() : null));
        }
        arrivals.sort((one, other) -> Step.BY_ID.compare(one.step, other.step));
        return arrivals;
    }
}

package dev.hotboard.query.feed;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hotboard.history.Step;
import dev.hotboard.query.list.ListFilter;
import dev.hotboard.query.list.RankingQuery;
import dev.hotboard.query.list.RenderedList;
import dev.hotboard.rules.Dimension;
import dev.hotboard.rules.ListedArticle;
import java.io.StringWriter;
import java.time.temporal.ChronoUnit;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.UUID;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.jspecify.annotations.Nullable;

/** Writes a list as an RFC 4287 feed. */
final class AtomFeed {
    private static final Pattern FORBIDDEN_IN_XML = Pattern.compile("[\\x00-\\x08\\x0B\\x0C\\x0E-\\x1F\\uFFFE\\uFFFF]");

    /** Below this, one decimal would say too little. */
    private static final double SMALL_SCORE = 0.5;

    private final XMLStreamWriter xml;

    private final @Nullable String boardUrl;

    private AtomFeed(XMLStreamWriter xml, @Nullable String boardUrl) {
        this.boardUrl = boardUrl;
        this.xml = xml;
    }

    /**
     * The query is as it was asked, so that a feed without a date keeps its title from day to day.
     *
     * @param boardUrl the address of Hotboard's own board; null if there is none
     */
    static String write(RankingQuery query, String address, @Nullable String boardUrl, RenderedList list) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            new AtomFeed(xml, boardUrl).feed(query, address, list);
            xml.close();
        } catch (XMLStreamException impossibleInMemory) {
            throw new IllegalStateException(impossibleInMemory);
        }
        return text.toString();
    }

    private void feed(RankingQuery query, String address, RenderedList list) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        xml.writeStartElement("feed");
        xml.writeDefaultNamespace("http://www.w3.org/2005/Atom");
        element("id", address);
        element("title", title(query, list));
        element("updated", list.renderedAt().truncatedTo(ChronoUnit.MILLIS).toString());
        link("self", address);
        xml.writeStartElement("author");
        element("name", "Hotboard");
        xml.writeEndElement();
        for (ListedArticle entry : list.lines()) {
            entry(entry);
        }
        xml.writeEndDocument();
    }

    private void entry(ListedArticle entry) throws XMLStreamException {
        xml.writeStartElement("entry");
        // The creation time keeps two sites' articles with the same id apart in one reader.
        element("id", "urn:uuid:" + UUID.nameUUIDFromBytes((entry.createdAt() + " " + entry.id()).getBytes(UTF_8)));
        element("title", entry.title());
        element("published", entry.createdAt().toString());
        // Readers show an entry as new when this moves, which a like should not cause.
        element("updated", entry.createdAt().toString());
        Optional<String> page = entry.link(boardUrl);
        if (page.isPresent()) {
            link("alternate", page.get());
        }
        xml.writeEmptyElement("category");
        xml.writeAttribute("term", allowed(entry.boardId()));
        element("content", summary(entry));
        xml.writeEndElement();
    }

    private static String title(RankingQuery query, RenderedList list) {
        StringJoiner title =
                new StringJoiner(", ").add("Hot articles: " + list.rule().title());
        if (query.date() != null) {
            title.add(query.date().toString());
        }
        ListFilter filter = query.filter();
        Dimension by = filter.by();
        if (by != null) {
            filter.scopes().forEach(scope -> title.add(by.label() + " " + scope.id()));
        }
        filter.notBoards().forEach(board -> title.add("without board " + board));
        if (query.page() > 1) {
            title.add("page " + query.page());
        }
        return title.toString();
    }

    private static String summary(ListedArticle entry) {
        String score = entry.score() instanceof Double fraction
                ? String.format(Locale.ROOT, Math.abs(fraction) < SMALL_SCORE ? "%.3g" : "%.1f", fraction)
                : entry.score().toString();
        StringJoiner counts = new StringJoiner(", ")
                .add("Likes: " + entry.likes())
                .add("comments: " + entry.comments())
                .add("views: " + entry.views());
        entry.signals().forEach((signal, count) -> {
            if (!Step.BUILT_IN_SIGNALS.contains(signal)) {
                counts.add(signal + ": " + count);
            }
        });
        return "Rank " + entry.rank() + ", score " + score + ". " + counts + ".";
    }

    private void element(String name, String text) throws XMLStreamException {
        xml.writeStartElement(name);
        xml.writeCharacters(allowed(text));
        xml.writeEndElement();
    }

    private void link(String relation, String address) throws XMLStreamException {
        xml.writeEmptyElement("link");
        xml.writeAttribute("rel", relation);
        xml.writeAttribute("href", allowed(address));
    }

    private static String allowed(String text) {
        return FORBIDDEN_IN_XML.matcher(text).replaceAll("\uFFFD");
    }
}

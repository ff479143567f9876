package dev.hotboard.query.feed;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hotboard.events.EventType;
import dev.hotboard.events.Payload;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.query.OnSharedSite;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;

class FeedIT extends OnSharedSite {
    @Test
    void titlesStayTextAndOnlyWebAddressesBecomeLinks() throws Exception {
        add("feed3", 3, "</title><script>1 & 2</script> ]]> 🔥", "https://example.com/?a=1&b=2");
        add("feed2", 2, "bell\u0007 nul\0 \uffff", "javascript://example.com/%0Aalert(1)");
        add("feed1", 1, "plain", "not an address");
        query.await("daily?boardId=%3C%26%22", "feed3=3", "feed2=2", "feed1=1");

        ApiClient.Reply reply = query.api.get("/api/rankings/daily/feed.atom?boardId=%3C%26%22");

        assertThat(reply.header("Content-Type")).startsWith("application/atom+xml");
        assertThat(select(reply, "/feed/entry/title"))
                .containsExactly("</title><script>1 & 2</script> ]]> 🔥", "bell\ufffd nul\ufffd \ufffd", "plain");
        assertThat(select(reply, "/feed/entry/link/@href")).containsExactly("https://example.com/?a=1&b=2");
        assertThat(select(reply, "/feed/entry/category/@term")).containsOnly("<&\"");
        assertThat(select(reply, "/feed/entry[updated and content]/id"))
                .hasSize(3)
                .doesNotHaveDuplicates();
        assertThat(query.api
                        .with("If-None-Match", reply.header("ETag"))
                        .get("/api/rankings/daily/feed.atom?boardId=%3C%26%22")
                        .status())
                .isEqualTo(304);
    }

    @Test
    void anEmptyFeedStillHasAllThatAtomRequires() throws Exception {
        query.await("trending?boardId=none");

        ApiClient.Reply reply = query.api.get("/api/rankings/trending/feed.atom?boardId=none");

        assertThat(reply.text()).contains("<feed xmlns=\"http://www.w3.org/2005/Atom\">");
        assertThat(select(reply, "/feed[title and author/name and updated and link/@rel = 'self' and not(entry)]/id"))
                .containsExactly(query.api.base() + "/api/rankings/trending/feed.atom?boardId=none");
    }

    private void add(String id, int views, String title, String url) {
        site.send(EventType.ARTICLE_CREATED, id, site.noon, new Payload.Description(title, "<&\"", null, url, null));
        site.view(id, views);
    }

    private static List<String> select(ApiClient.Reply reply, String path) throws Exception {
        Document feed = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(reply.text())));
        NodeList nodes =
                (NodeList) XPathFactory.newDefaultInstance().newXPath().evaluate(path, feed, XPathConstants.NODESET);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(i -> nodes.item(i).getTextContent())
                .toList();
    }
}

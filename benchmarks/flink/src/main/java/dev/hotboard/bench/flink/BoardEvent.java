package dev.hotboard.bench.flink;

import java.io.IOException;
import java.time.Instant;
import org.apache.flink.api.common.serialization.AbstractDeserializationSchema;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonFactory;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonParser;
import org.apache.flink.shaded.jackson2.com.fasterxml.jackson.core.JsonToken;

/** What the rankings need of an event, as a POJO, which Flink serializes without Kryo. */
public final class BoardEvent {
    static final byte CREATED = 1;
    static final byte DELETED = 2;

    public String id = "";
    public String article = "";
    public byte kind;
    public long at;
    public long points;
    public String title = "";
    public String board = "";

    /** Reads the JSON token by token. */
    static final class Reader extends AbstractDeserializationSchema<BoardEvent> {
        private static final long serialVersionUID = 1;
        private static final JsonFactory JSON = new JsonFactory();

        @Override
        public BoardEvent deserialize(byte[] message) throws IOException {
            BoardEvent event = new BoardEvent();
            long count = 1;
            try (JsonParser json = JSON.createParser(message)) {
                for (JsonToken token = json.nextToken(); token != null; token = json.nextToken()) {
                    if (token.isScalarValue() && json.currentName() != null) {
                        switch (json.currentName()) {
                            case "eventId" -> event.id = json.getText();
                            case "articleId" -> event.article = json.getText();
                            case "type" -> event.takeType(json.getText());
                            case "occurredAt" ->
                                event.at = Instant.parse(json.getText()).toEpochMilli();
                            case "count" -> count = json.getLongValue();
                            case "title" -> event.title = json.getText();
                            case "boardId" -> event.board = json.getText();
                            default -> {}
                        }
                    }
                }
            }
            event.points *= count;
            return event;
        }
    }

    private void takeType(String type) {
        switch (type) {
            case "ARTICLE_CREATED" -> kind = CREATED;
            case "ARTICLE_DELETED" -> kind = DELETED;
            case "ARTICLE_VIEWED" -> points = 1;
            case "ARTICLE_LIKED" -> points = 3;
            case "ARTICLE_UNLIKED" -> points = -3;
            case "COMMENT_CREATED" -> points = 2;
            case "COMMENT_DELETED" -> points = -2;
            default -> {}
        }
    }
}

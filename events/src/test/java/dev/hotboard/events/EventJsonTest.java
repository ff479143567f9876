package dev.hotboard.events;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EventJsonTest {
    private static final Instant NOON = Instant.parse("2026-03-01T12:00:00.250Z");
    private static final String VIEW =
            "{'eventId':'e','type':'ARTICLE_VIEWED','articleId':'a','occurredAt':'2026-03-01T12:00:00.250Z'}";

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_NONE, names = "SIGNAL_.*")
    void everyTypeSurvivesWritingAndReading(EventType type) throws Exception {
        Payload payload = Payload.NONE;
        if (type.describesArticle()) {
            payload = new Payload.Description(
                    "인기글 🔥 \"\n",
                    "b",
                    "7",
                    "/posts/1",
                    Payload.Opening.ANNOUNCEMENT,
                    List.of("a", "한글"),
                    type == EventType.ARTICLE_SET ? Instant.EPOCH : null);
        } else if (type.isEngagement()) {
            payload = new Payload.Engagement("7", type == EventType.ARTICLE_VIEWED ? 1_000_000_000 : 1, Instant.EPOCH);
        } else if (type == EventType.ADMIN_ACTED) {
            payload = new Payload.AdminAction("hide");
        }
        Event event = new Event("e-😀", type, "42", NOON, payload);

        assertThat(EventJson.read(EventJson.write(event))).isEqualTo(event);
    }

    @Test
    void otherTypesIgnoreACreationTime() throws Exception {
        String creation = "'type':'ARTICLE_CREATED','payload':{'title':'t','boardId':'b','createdAt':'last week'}";

        assertThat(read(viewWith(creation)).payload()).isEqualTo(new Payload.Description("t", "b"));
    }

    @ParameterizedTest
    @CsvSource({"SIGNAL_ADDED,, -1000000000", "SIGNAL_SET, vote-7, 1000000000000"})
    void aSignalSurvivesWritingAndReading(EventType type, String key, long count) throws Exception {
        Event event = new Event(
                "e",
                type,
                "42",
                NOON,
                new Payload.Signal("down_votes", key, new Payload.Engagement("7", count, Instant.EPOCH)));

        assertThat(read(new String(EventJson.write(event), StandardCharsets.UTF_8)))
                .isEqualTo(event);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    SIGNAL_ADDED | 'count':1                                    | payload.signal is required
                    SIGNAL_ADDED | 'signal':'Stars'                             | lower-case
                    SIGNAL_ADDED | 'signal':'age'                               | already has a meaning
                    SIGNAL_ADDED | 'signal':'a','count':1000000001              | from -1000000000 to 1000000000
                    SIGNAL_ADDED | 'signal':'a','count':0.5                     | must be an integer
                    ARTICLE_SET  | 'title':'t','boardId':'b'                    | payload.createdAt is required
                    ARTICLE_SET  | 'title':'t','boardId':'b','createdAt':''     | payload.createdAt must be an ISO
                    SIGNAL_SET   | 'signal':'a','count':1                       | payload.key is required
                    SIGNAL_SET   | 'signal':'a','key':1                         | payload.count is required
                    SIGNAL_SET   | 'signal':'a','key':1,'count':-1000000000001  | from -1000000000000
                    """)
    void aWrongSignalIsRefusedWithItsField(String type, String payload, String cause) {
        assertThatThrownBy(() -> read(viewWith("'type':'" + type + "','payload':{" + payload + "}")))
                .hasMessageContaining(cause);
    }

    @Test
    void tagsThatAreMalformedRepeatedOrPastTheLimitAreLeftOut() throws Exception {
        String created = "'type':'ARTICLE_CREATED','payload':{'title':'t','tags':%s,'boardId':'b'}";
        List<String> numbers =
                IntStream.range(0, 25).mapToObj(Integer::toString).toList();

        assertThat(read(viewWith(created.formatted("['a','',null,['b'],{'c':[]},1.5,7,'a']")))
                        .payload())
                .isEqualTo(new Payload.Description("t", "b", null, null, null, List.of("a", "7")));
        assertThat(read(viewWith(created.formatted("'a'"))).payload()).isEqualTo(new Payload.Description("t", "b"));
        assertThat(((Payload.Description)
                                read(viewWith(created.formatted(numbers))).payload())
                        .tags())
                .isEqualTo(numbers.subList(0, 20));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    ARTICLE_VIEWED  | 'userId':''          | 1
                    ARTICLE_VIEWED  | 'userId':{'id':7}    | 1
                    ARTICLE_VIEWED  | 'userId':null        | 0
                    ARTICLE_VIEWED  | 'tags':'unused'      | 0
                    ARTICLE_UPDATED | 'tags':'a'           | 1
                    ARTICLE_UPDATED | 'tags':['',1.5]      | 1
                    ARTICLE_UPDATED | 'tags':[]            | 0
                    """)
    void whatIsLeftOutOfAnEventIsReportedOnce(String type, String field, int reports) throws Exception {
        String fields = "'type':'" + type + "','payload':{'title':'t','boardId':'b'";
        byte[] json = viewWith(fields + "," + field + "}").replace('\'', '"').getBytes(UTF_8);
        AtomicInteger trimmed = new AtomicInteger();

        assertThat(EventJson.read(json, 0, json.length, trimmed::incrementAndGet))
                .isEqualTo(read(viewWith(fields + "}")));
        assertThat(trimmed).hasValue(reports);
    }

    @Test
    void anIntegerIdKeepsEveryDigit() throws Exception {
        assertThat(read(viewWith("'articleId':-92233720368547758091")).articleId())
                .isEqualTo("-92233720368547758091");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "'payload':null",
                "'payload':[]",
                "'payload':{'countsAt':''}",
                "'payload':{'count':null,'title':{'unused':[1]},'other':1}",
                "'extra':{'payload':{'count':9}}",
                "'occurredAt':'2026-03-01T21:00:00.250999+09:00'",
                "'occurredAt':'2026-03-01T21:00:00.25+0900'",
                "'occurredAt':'2026-03-01t12:00:00.250z'"
            })
    void otherSpellingsOfOneViewReadTheSame(String member) throws Exception {
        assertThat(read(viewWith(member)))
                .isEqualTo(new Event("e", EventType.ARTICLE_VIEWED, "a", NOON, Payload.Engagement.ONE));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
                    'eventId':''                             | eventId must not be empty
                    'payload':{'countsAt':'2026-03-01'}      | payload.countsAt must be an ISO 8601 time
                    'eventId':1.5                            | eventId must be a string or an integer
                    'articleId':'a\\u0007'                   | articleId must not contain control characters
                    'articleId':'\\ud83d'                    | articleId contains a lone surrogate
                    'type':'ARTICLE_LOVED'                   | type "ARTICLE_LOVED" is not one of
                    'type':'ARTICLE_CREATED'                 | payload.title is required
                    'occurredAt':'2026-03-01T12:00:00'       | occurredAt must be an ISO 8601 time with an offset
                    'occurredAt':'2026-02-30T12:00:00Z'      | occurredAt must be an ISO 8601 time
                    'occurredAt':'+999999999-01-01T00:00:00Z'| occurredAt must be an ISO 8601 time
                    'payload':'text'                         | payload must be an object
                    'payload':{'count':0}                    | payload.count must be an integer from 1
                    'payload':{'count':1000000001}           | payload.count must be an integer from 1
                    'payload':{'count':99999999999999999999} | payload.count must be an integer from 1
                    'payload':{'count':'3'}                  | payload.count must be an integer from 1
                    """)
    void aWrongFieldIsRefusedByName(String member, String message) {
        assertThatThrownBy(() -> read(viewWith(member))).hasMessageStartingWith(message);
    }

    @Test
    void anIdIsMeasuredInCodePoints() throws Exception {
        assertThat(read(viewWith("'articleId':'" + "😀".repeat(64) + "'")).articleId())
                .hasSize(128);
        assertThatThrownBy(() -> read(viewWith("'articleId':'" + "a".repeat(65) + "'")))
                .hasMessageContaining("at most 64");
    }

    @Test
    void aSecondValueOrAnOversizedEventIsRefused() {
        assertThatThrownBy(() -> read(VIEW + VIEW)).hasMessageContaining("more JSON");
        assertThatThrownBy(() -> read(VIEW + " ".repeat(EventJson.MAX_BYTES))).hasMessageContaining("the limit is");
    }

    @Test
    void damagedBytesGiveAnEventOrAPrintableRefusal() {
        byte[] whole = VIEW.replace('\'', '"').getBytes(UTF_8);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 20_000; round++) {
            byte[] damaged =
                    Arrays.copyOf(whole, random.nextInt(4) == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            try {
                assertThat(EventJson.read(damaged).type()).isEqualTo(EventType.ARTICLE_VIEWED);
            } catch (InvalidEventException refusal) {
                assertThat(refusal.getMessage()).doesNotContainPattern("\\p{Cc}");
                refused++;
            }
        }
        assertThat(refused).isGreaterThan(15_000);
    }

    /** The view with one member added; of two members with one name the later holds. */
    private static String viewWith(String member) {
        return VIEW.substring(0, VIEW.length() - 1) + "," + member + "}";
    }

    private static Event read(String json) throws InvalidEventException {
        return EventJson.read(json.replace('\'', '"').getBytes(UTF_8));
    }
}

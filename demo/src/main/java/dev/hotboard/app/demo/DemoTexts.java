package dev.hotboard.app.demo;

import static dev.hotboard.app.demo.Reception.DIVISIVE;
import static dev.hotboard.app.demo.Reception.LOVED;
import static dev.hotboard.app.demo.Reception.POOR;
import static dev.hotboard.app.demo.Reception.USEFUL;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;

/** The demo's words. */
final class DemoTexts {
    private static final String BOARD_PREFIX = "demo-";

    record Topic(String subject, String title, String opening, Reception reception, List<String> tags) {
        String board() {
            return BOARD_PREFIX + subject;
        }

        String content() {
            return opening + "\n\nThis article and its writer are made up for the Hotboard demo.";
        }

        boolean isOf(JsonNode article) {
            return title.equals(article.path("title").asText())
                    && board().equals(article.path("boardId").asText());
        }

        JsonNode writeAs(DemoClient writer) throws IOException, InterruptedException {
            return writer.call(
                    "POST", "/api/articles", Map.of("title", title, "content", content(), "boardId", board()));
        }
    }

    static final List<String> READERS = List.of(("Avocet Badger Bittern Curlew Dingo Dormouse Egret Ferret Finch Gecko"
                    + " Heron Ibex Jackdaw Kestrel Koala Lapwing Lemur Lynx Magpie Marten Newt Ocelot Otter Petrel"
                    + " Puffin Quail Raven Robin Shrew Stoat Swift Tapir Tern Urchin Vole Walrus Wombat Wren Yak Zebu")
            .split(" ", -1));

    /** The first of them writes the advert. */
    static final List<String> RING = List.of("Parrot1", "Parrot2", "Parrot3", "Parrot4", "Parrot5");

    static final Topic ADVERT = new Topic(
            "kitchen",
            "Ten reasons to buy my spoon",
            "It is a spoon. The other nine reasons are in my newsletter.",
            POOR,
            List.of());

    // spotless:off
    static final List<Topic> TOPICS = List.of(
            new Topic("kitchen", "My sourdough starter has outlived two fridges", "It is nine years old and has moved house more often than the cat.", LOVED, List.of("stories", "slow-living")),
            new Topic("kitchen", "Toast the rice first. That is the whole tip", "Two minutes in a dry pan, until it smells of popcorn.", USEFUL, List.of("tips", "quick")),
            new Topic("kitchen", "I ranked eleven ways to peel garlic", "The jar trick came last. The flat of a knife still wins.", DIVISIVE, List.of("tips", "experiments")),
            new Topic("kitchen", "첫 김장, 배추 열 포기 후기 🥬", "허리는 아프지만 겨울 준비는 끝났습니다.", LOVED, List.of("stories", "slow-living")),
            new Topic("kitchen", "Is soup a meal? Our household is split", "Two say yes, one says only with bread, and one has left the table.", DIVISIVE, List.of("questions")),
            new Topic("kitchen", "A week of dinners from one pot of beans", "By Friday nobody had noticed, or nobody dared to say.", USEFUL, List.of("tips", "thrift")),
            new Topic("garden", "The tomato I never planted is my best one", "It came up beside the compost and has had no care at all.", LOVED, List.of("stories", "thrift")),
            new Topic("garden", "A truce with the slugs, year three", "They get the row by the fence. So far they have not read the terms.", DIVISIVE, List.of("wildlife", "experiments")),
            new Topic("garden", "What grows on a north-facing balcony?", "Mint, it turns out. A great deal of mint.", USEFUL, List.of("questions", "tips")),
            new Topic("garden", "We stopped mowing and the fireflies came back", "It took two summers and one talk with the neighbours.", LOVED, List.of("wildlife", "slow-living")),
            new Topic("garden", "Forty courgettes, free to a good home", "Or to any home. I can deliver, at night if need be.", DIVISIVE, List.of("thrift")),
            new Topic("garden", "Frogs moved into the bucket pond 🐸", "Twelve days from filling it to the first tenant.", LOVED, List.of("wildlife", "quick")),
            new Topic("workshop", "I fixed a 1974 radio with one capacitor", "Finding which one took the rest of the month.", USEFUL, List.of("repairs", "thrift")),
            new Topic("workshop", "Measured twice, cut once, wrong both times", "The tape was in inches on the side I was not reading.", LOVED, List.of("stories", "mishaps")),
            new Topic("workshop", "A bookshelf with no screws and no glue", "Eight wedges hold it up, and it packs flat in a minute.", USEFUL, List.of("tips", "experiments")),
            new Topic("workshop", "The bug was a loose cable all along", "I had rewritten the driver twice by then.", DIVISIVE, List.of("repairs", "mishaps")),
            new Topic("workshop", "Show us the tool you would never lend", "Mine is a chisel that has been sharpened to half its length.", USEFUL, List.of("questions")),
            new Topic("workshop", "My bicycle is silent for the first time in years", "The creak was the saddle. It is always the saddle.", USEFUL, List.of("repairs", "quick")),
            new Topic("travel", "Night trains are worth the bad sleep", "You lose a night and gain a morning in another country.", DIVISIVE, List.of("slow-living")),
            new Topic("travel", "I rode every tram line to its last stop", "Most of them end at a bakery or a cemetery.", LOVED, List.of("experiments", "stories")),
            new Topic("travel", "Three weeks, one small bag: what I never used", "The second pair of shoes, and the book I meant to finish.", USEFUL, List.of("tips", "thrift")),
            new Topic("travel", "Missed the ferry, found a better island", "The next boat was on Thursday, and I nearly missed that on purpose.", LOVED, List.of("mishaps", "stories")),
            new Topic("travel", "The case for walking to the airport", "Four hours, one footbridge and a very puzzled guard.", DIVISIVE, List.of("experiments", "slow-living")),
            new Topic("travel", "Paper maps never run out of battery", "They do run out of map, as I learned at the edge of sheet 14.", DIVISIVE, List.of("mishaps")));
    // spotless:on

    private static final List<String> REMARKS = List.of(
            "I tried this last week and it works.",
            "How long did it take you?",
            "I came here to disagree, and now I cannot.",
            "Saving this for the weekend.",
            "The same thing happened to me, only worse.",
            "Please post an update in a month.",
            "My grandmother said exactly this.",
            "Not convinced, but I admire the effort.",
            "What would you do differently next time?",
            "This made my morning ☕");

    private static final List<String> PRAISE =
            List.of("Great post!", "So true!", "Best spoon ever!", "Just bought three!");

    private DemoTexts() {}

    static String remark(Random random) {
        return REMARKS.get(random.nextInt(REMARKS.size()));
    }

    static String praise(Random random) {
        return PRAISE.get(random.nextInt(PRAISE.size()));
    }

    static Optional<Topic> topicOf(JsonNode article) {
        return TOPICS.stream().filter(topic -> topic.isOf(article)).findFirst();
    }

    /** Whether it is on one of the demo's boards, and not the ring's. */
    static boolean isForReaders(JsonNode article) {
        return article.path("boardId").asText().startsWith(BOARD_PREFIX) && !ADVERT.isOf(article);
    }
}

package dev.hotboard.app.demo;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Random;

/** The demo's words. */
final class DemoTexts {
    private static final String BOARD_PREFIX = "demo-";

    record Topic(String subject, String title, String opening) {
        String board() {
            return BOARD_PREFIX + subject;
        }

        String content() {
            return opening + "\n\nThis article and its writer are made up for the Hotboard demo.";
        }
    }

    static final List<String> READERS = List.of(("Avocet Badger Bittern Curlew Dingo Dormouse Egret Ferret Finch Gecko"
                    + " Heron Ibex Jackdaw Kestrel Koala Lapwing Lemur Lynx Magpie Marten Newt Ocelot Otter Petrel"
                    + " Puffin Quail Raven Robin Shrew Stoat Swift Tapir Tern Urchin Vole Walrus Wombat Wren Yak Zebu")
            .split(" ", -1));

    // spotless:off
    static final List<Topic> TOPICS = List.of(
            new Topic("kitchen", "My sourdough starter has outlived two fridges", "It is nine years old and has moved house more often than the cat."),
            new Topic("kitchen", "Toast the rice first. That is the whole tip", "Two minutes in a dry pan, until it smells of popcorn."),
            new Topic("kitchen", "I ranked eleven ways to peel garlic", "The jar trick came last. The flat of a knife still wins."),
            new Topic("kitchen", "첫 김장, 배추 열 포기 후기 🥬", "허리는 아프지만 겨울 준비는 끝났습니다."),
            new Topic("kitchen", "Is soup a meal? Our household is split", "Two say yes, one says only with bread, and one has left the table."),
            new Topic("kitchen", "A week of dinners from one pot of beans", "By Friday nobody had noticed, or nobody dared to say."),
            new Topic("garden", "The tomato I never planted is my best one", "It came up beside the compost and has had no care at all."),
            new Topic("garden", "A truce with the slugs, year three", "They get the row by the fence. So far they have not read the terms."),
            new Topic("garden", "What grows on a north-facing balcony?", "Mint, it turns out. A great deal of mint."),
            new Topic("garden", "We stopped mowing and the fireflies came back", "It took two summers and one talk with the neighbours."),
            new Topic("garden", "Forty courgettes, free to a good home", "Or to any home. I can deliver, at night if need be."),
            new Topic("garden", "Frogs moved into the bucket pond 🐸", "Twelve days from filling it to the first tenant."),
            new Topic("workshop", "I fixed a 1974 radio with one capacitor", "Finding which one took the rest of the month."),
            new Topic("workshop", "Measured twice, cut once, wrong both times", "The tape was in inches on the side I was not reading."),
            new Topic("workshop", "A bookshelf with no screws and no glue", "Eight wedges hold it up, and it packs flat in a minute."),
            new Topic("workshop", "The bug was a loose cable all along", "I had rewritten the driver twice by then."),
            new Topic("workshop", "Show us the tool you would never lend", "Mine is a chisel that has been sharpened to half its length."),
            new Topic("workshop", "My bicycle is silent for the first time in years", "The creak was the saddle. It is always the saddle."),
            new Topic("travel", "Night trains are worth the bad sleep", "You lose a night and gain a morning in another country."),
            new Topic("travel", "I rode every tram line to its last stop", "Most of them end at a bakery or a cemetery."),
            new Topic("travel", "Three weeks, one small bag: what I never used", "The second pair of shoes, and the book I meant to finish."),
            new Topic("travel", "Missed the ferry, found a better island", "The next boat was on Thursday, and I nearly missed that on purpose."),
            new Topic("travel", "The case for walking to the airport", "Four hours, one footbridge and a very puzzled guard."),
            new Topic("travel", "Paper maps never run out of battery", "They do run out of map, as I learned at the edge of sheet 14."));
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

    private DemoTexts() {}

    static String remark(Random random) {
        return REMARKS.get(random.nextInt(REMARKS.size()));
    }

    static boolean isOnDemoBoard(JsonNode article) {
        return article.path("boardId").asText().startsWith(BOARD_PREFIX);
    }
}

package dev.hotboard.app.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hotboard.app.settings.SettingsCatalog;
import dev.hotboard.app.testing.TestNode;
import dev.hotboard.localstack.testing.TestServers;
import dev.hotboard.plumbing.health.PartState;
import dev.hotboard.plumbing.testing.ApiClient;
import dev.hotboard.plumbing.testing.MovableClock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Steps the demo by hand, on a clock of the test's own. UpIT starts it with {@code --demo}. */
class DemoIT {
    private static final String RULES = "/api/admin/rules";
    private static final int WITH_THE_ADVERT = Authors.ENOUGH_FOR_A_DAY + 1;

    private final MovableClock clock = new MovableClock(Instant.now());

    @TempDir
    private Path dataDir;

    @AutoClose
    private TestNode hotboard;

    private ApiClient api;

    @BeforeEach
    void start() {
        hotboard = TestNode.start(
                TestNode.installation(TestServers.shared()), dataDir, "write", "relay", "ranker", "query");
        api = hotboard.api();
    }

    @Test
    void labelledReadersReorderTheListAndGoOnAfterARestartWithTheSameAccounts() throws Exception {
        Demo first = newDemo();
        tickUntil(first, () -> listed().size() == 10);
        List<String> order = listed();
        tickUntil(first, () -> !listed().equals(order));

        tickUntil(first, () -> articles().size() == WITH_THE_ADVERT);
        clock.advance(Duration.ofMinutes(3));
        tickUntil(first, () -> articles().size() == WITH_THE_ADVERT + 1);
        assertThat(articles()).allSatisfy(article -> {
            assertThat(article.at("/writer/nickname").asText()).endsWith("(made-up reader)");
            assertThat(article.get("content").asText()).contains("made up");
            assertThat(article.get("boardId").asText()).startsWith("demo-");
        });
        Path password = dataDir.resolve("demo-password");
        assertThat(Files.getPosixFilePermissions(password)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        String firstPassword = Files.readString(password);

        int before = comments();
        tickUntil(newDemo(), () -> comments() >= before + 5);
        assertThat(password).hasContent(firstPassword);
        assertThat(articles().findValuesAsText("title")).containsOnlyOnce(Demo.ringTitle());
    }

    @Test
    void theDemosRankingsFillWithDifferentListsAndWithListsByTag() {
        offerRules();
        assertThat(rankings()).contains("hot", "most-saved", "controversial");

        Demo demo = newDemo();
        tickUntil(demo, () -> {
            List<List<String>> lists =
                    List.of(listed("daily"), listed("hot"), listed("most-saved"), listed("controversial"));
            return lists.stream().allMatch(list -> list.size() >= 3)
                    && lists.stream().map(list -> list.subList(0, 3)).distinct().count() == lists.size();
        });
        tickUntil(
                demo,
                () -> entries("hot").at("/0/tags/0").isTextual()
                        && !listed("hot?tag=" + entries("hot").at("/0/tags/0").asText())
                                .isEmpty());
    }

    @Test
    void rulesThatTheUserAppliedAreKeptEvenIfTheyAreEmpty() {
        for (String own : List.of("{}", "{\"rankings\":{\"mine\":{\"score\":\"likes\"}}}")) {
            JsonNode version = hotboard.admin().put(RULES, own).expect(202).get("version");

            offerRules();

            JsonNode status = hotboard.admin().get(RULES).expect(200);
            assertThat(status.get("version")).isEqualTo(version);
            assertThat(status.get("rules")).hasToString(own);
        }
    }

    @Test
    void theRingLeadsTheListStandsOutAmongThePushersAndLeavesEveryListOnceExcluded() throws Exception {
        offerRules();
        Demo demo = newDemo();
        tickUntil(demo, () -> listed().size() == 10 && advertLeads());
        String advert = listed().get(0);

        JsonNode pushers = hotboard.admin()
                .get("/api/admin/articles/" + advert + "/pushers")
                .expect(200)
                .get("items");
        List<String> ring = new ArrayList<>();
        double share = 0;
        for (int place = 0; place < DemoTexts.RING.size(); place++) {
            ring.add(pushers.get(place).get("userId").asText());
            share += pushers.get(place).get("share").asDouble();
        }
        assertThat(share).isGreaterThan(0.7);
        assertThat(ring).allSatisfy(member -> {
            assertThat(api.get("/api/users/" + member)
                            .expect(200)
                            .get("nickname")
                            .asText())
                    .startsWith("Parrot");
            assertThat(hotboard.admin()
                            .get("/api/admin/users/" + member + "/pushes")
                            .expect(200)
                            .findValuesAsText("articleId"))
                    .containsExactly(advert);
        });

        assertThat(hotboard.admin()
                        .post("/api/admin/excluded-users", Map.of("userIds", ring))
                        .status())
                .isEqualTo(204);
        tickUntil(
                demo,
                () -> rankings().stream().noneMatch(ranking -> listed(ranking).contains(advert)));

        Demo restarted = newDemo();
        List<String> order = listed();
        tickUntil(restarted, () -> !listed().equals(order));
        assertThat(entries("daily").findValuesAsText("title")).doesNotContain(Demo.ringTitle());

        assertThat(hotboard.admin().delete("/api/admin/articles/" + advert).status())
                .isEqualTo(204);
        for (int visit = 0; visit < 30; visit++) {
            restarted.tick();
        }
        tickUntil(restarted, () -> !articles().findValuesAsText("title").contains(Demo.ringTitle()));
    }

    private void offerRules() {
        DemoRules rules = new DemoRules(api.base(), hotboard.settings().get(SettingsCatalog.ADMIN_TOKEN));
        await().atMost(TestNode.PATIENCE).until(() -> {
            rules.advance();
            return rules.state().status() == PartState.Status.UP;
        });
    }

    private Demo newDemo() {
        return new Demo(
                api.base(),
                dataDir,
                clock.withZone(hotboard.settings().get(SettingsCatalog.ZONE)),
                hotboard.settings().get(SettingsCatalog.INGEST_TOKEN));
    }

    private static void tickUntil(Demo demo, BooleanSupplier condition) {
        await().atMost(TestNode.PATIENCE).pollInterval(Duration.ofMillis(20)).until(() -> {
            demo.tick();
            return condition.getAsBoolean();
        });
    }

    private JsonNode articles() {
        return api.get("/api/articles?size=100").expect(200).get("articles");
    }

    private List<String> listed() {
        return listed("daily");
    }

    private List<String> listed(String ranking) {
        return entries(ranking).findValuesAsText("id");
    }

    private JsonNode entries(String ranking) {
        return api.get("/api/rankings/" + ranking).expect(200).get("articles");
    }

    private List<String> rankings() {
        return api.get("/api/rankings").expect(200).get("rankings").findValuesAsText("name");
    }

    private boolean advertLeads() {
        return entries("daily").at("/0/title").asText().equals(Demo.ringTitle());
    }

    private int comments() {
        return articles().findValues("commentCount").stream()
                .mapToInt(JsonNode::asInt)
                .sum();
    }
}
